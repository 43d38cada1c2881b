# Turns `cargo xtask list --format github-matrix` into two stages of batches, each batch within one environment.

# Of the stacks of one environment, those that wait for no other environment among the stacks $left.
def ready($left): reduce .[] as $it ([]; if any(($it.waits - .)[]; IN($left[].stack)) then . else . + [$it.stack] end);

# An environment is one batch, unless it and another read each other. Then they take turns.
def batches: select(. != []) | . as $left
  | [group_by(.env) | sort_by(.[0].wave)[] | {env: .[0].env, protected: .[0].protected, stacks: ready($left), size: length}]
  | (first(.[] | select(.size == (.stacks | length))) // .[0]) as $next
  | ($next | {env, protected, stacks: (.stacks | join(" "))}),
    ($left | map(select(.stack | IN($next.stacks[]) | not)) | batches);

# The second stage has the protected stacks, and whatever waits for them.
[.waves[].include[] | .waits = .reads + .follows]
| (reduce .[] as $it ({}; . as $late | .[$it.stack] = ($it.protected or any($it.waits[]; $late[.])))) as $late
| def stage($wanted): [map(select($late[.stack] == $wanted)) | batches];
  {unprotected: stage(false), protected: stage(true)}
