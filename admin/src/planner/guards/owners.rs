//! A cloud resource belongs to one stack. With two owners, either could delete it from under the other.

use engine::state::StateResource;
use engine::{Op, State, Step, Value};
use utils::program::{Reference, Source};
use utils::{Problem, StackId};

use crate::planner::claims::{self, Claim, Index, Key};
use crate::planner::declared_moves::{factory_line, option_line};
use crate::planner::deployed::{Deployed, States, Unreadable};
use crate::planner::facts::{Facts, Stack};
use crate::report::text::{code, shell_word};

/// Two resources in the code that would be one in the cloud. Only those of stacks that are `judged` are reported.
pub(crate) fn clashes(all: &[Claim], is_judged: impl Fn(&str) -> bool) -> Vec<Problem> {
    let index = Index::of(all);
    let clash = |claim: &Claim| {
        let place = |claim: &Claim| (claim.stack.clone(), claim.resource.clone());
        // Each pair is told of once.
        let is_other = |other: &&Claim| place(other) < place(claim) || !is_judged(&other.stack);
        let other = index.same_as(claim).into_iter().find(is_other)?;
        let problem = Problem::new(format!(
            "{} and {} of `{}` are both the {} {}, so deleting either would delete both",
            code(&claim.resource),
            code(&other.resource),
            other.stack,
            code(&claim.token),
            code(claim.label())
        ));
        Some(problem.in_stack(&claim.stack).hint(match claim.key {
            Key::Id(_) => "import it in one stack, and let the other read it from there",
            Key::Name(_) => {
                "give each its own name, such as one with the environment in it, or leave the name to Pulumi"
            }
        }))
    };
    all.iter().filter(|claim| is_judged(&claim.stack)).filter_map(clash).collect()
}

/// The program's claims, with the values that are deployed filled in. Those that `steps` will change stay unknown.
fn wanted(facts: &Facts, stack: &Stack, deployed: &Deployed, steps: &[Step]) -> Vec<Claim> {
    let (states, state) = (deployed.beside(stack), deployed.state(stack).ok().flatten());
    let lookup = |reference: &Reference| {
        let root = match &reference.source {
            Source::Stack(upstream) => Value::Map(states.deployed(upstream).ok()??.outputs().clone()),
            Source::Param(name) => facts.params(stack, state).remove(name)?.into(),
            Source::Resource(name)
                if steps.iter().all(|step| step.name != *name || step.op == Op::Update) =>
            {
                let resource = state?.live().find(|it| it.name() == name)?;
                let id = ("id".to_owned(), resource.id.as_str().into());
                Value::Map(resource.outputs.clone().into_iter().chain([id]).collect())
            }
            _ => return None,
        };
        root.at(&reference.path).cloned()
    };
    claims::of_program(&stack.id, &stack.snapshot, &lookup)
}

fn held(stack: &Stack, deployed: &Deployed) -> Vec<Claim> {
    let state = deployed.state(stack).ok().flatten();
    state.map(|state| claims::of_state(&stack.id.to_string(), state)).unwrap_or_default()
}

/// What the stack's next deploy would come to own.
pub(crate) fn new_claims(facts: &Facts, stack: &Stack, deployed: &Deployed) -> Vec<Claim> {
    let mut wanted = wanted(facts, stack, deployed, &[]);
    if !wanted.is_empty() {
        let held = held(stack, deployed);
        let held = Index::of(&held);
        wanted.retain(|claim| held.same_as(claim).is_empty());
    }
    wanted
}

fn of_others(states: &States, stack: &Stack) -> Vec<Claim> {
    let name = stack.id.to_string();
    states
        .readable()
        .filter(|(other, _)| *other != name)
        .flat_map(|(name, it)| claims::of_state(name, it))
        .collect()
}

/// Refuses to create or import what another deployed stack owns, an orphan or a stack of another program too.
pub(crate) fn taken(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
    new: &[Claim],
) -> Result<Vec<Problem>, Unreadable> {
    let Some(first) = new.first() else { return Ok(Vec::new()) };
    let states = deployed.beside(stack);
    states.require_all(&format!("whether another stack owns {}", code(first.label())))?;
    let theirs = of_others(states, stack);
    let theirs = Index::of(&theirs);
    let refusal = |claim: &Claim| {
        let owner = *theirs.same_as(claim).first()?;
        let verb = if matches!(claim.key, Key::Id(_)) { "import" } else { "create" };
        let problem = Problem::new(format!(
            "{} would {verb} the {} {}, which `{}` owns as {}",
            code(&claim.resource),
            code(&claim.token),
            code(claim.label()),
            owner.stack,
            code(&owner.resource)
        ));
        Some((claim.resource.clone(), problem.in_stack(&stack.id).hint(way_to_move(facts, owner, claim))))
    };
    let mut refusals: Vec<_> = new.iter().filter_map(refusal).collect();
    refusals.dedup_by(|a, b| a.0 == b.0);
    Ok(refusals.into_iter().map(|(_, problem)| problem).collect())
}

/// Refuses to delete a resource whose name the code has given to another stack, which is a move left undeclared.
pub(crate) fn moved_away(facts: &Facts, stack: &Stack, deployed: &Deployed) -> Vec<Problem> {
    let Ok(Some(state)) = deployed.state(stack) else { return Vec::new() };
    let (name, elsewhere) = (stack.id.to_string(), Index::of(&facts.claims));
    let is_deleted = |it: &&StateResource| !it.retain_on_delete && !it.delete;
    let refusal = |claim: Claim| {
        let heirs = elsewhere.same_as(&claim);
        // While the code of both has it, that is a clash.
        let heir = heirs.first().filter(|_| heirs.iter().all(|it| it.stack != name))?;
        let problem = Problem::new(format!(
            "this would delete the {} {}, which `{}` now declares as {}",
            code(&claim.token),
            code(claim.label()),
            heir.stack,
            code(&heir.resource)
        ));
        let stays = wanted(facts, stack, deployed, &[]).iter().any(|it| it.is_same_as(&claim));
        (!stays).then(|| problem.in_stack(&stack.id).hint(way_to_move(facts, &claim, heir)))
    };
    let resources = state.owned().filter(|_| !facts.claims.is_empty()).filter(is_deleted);
    let claims = resources.flat_map(|resource| claims::of_resource(&name, state, resource));
    claims.filter(|claim| matches!(claim.key, Key::Name(_))).filter_map(refusal).collect()
}

fn way_to_move(facts: &Facts, from: &Claim, to: &Claim) -> String {
    let otherwise = "if they are two resources, give each its own name";
    match (from.stack.parse::<StackId>(), to.stack.parse::<StackId>()) {
        (Ok(old), Ok(new)) if old.env() == new.env() => {
            let option = code(option_line(&old, &new, &from.resource, &to.resource));
            let mut line = format!("give {} in `{new}` the option {option}", code(&to.resource));
            if !facts.in_code.contains(&old) {
                line += &format!(
                    ", or for the whole stack write {} in the factory",
                    code(factory_line(&old, &new))
                );
            }
            format!("to move it, {line}; {otherwise}")
        }
        (Err(_), _) => format!("to move it: cargo xtask split {}; {otherwise}", from.stack),
        _ => format!("read it from its owner; {otherwise}"),
    }
}

/// Whether only a preview can tell if the program takes one of the stack's own names under another identity.
pub(crate) fn may_take_its_own(facts: &Facts, stack: &Stack, deployed: &Deployed) -> bool {
    let wanted = wanted(facts, stack, deployed, &[]);
    let Some(state) = deployed.state(stack).ok().flatten().filter(|_| !wanted.is_empty()) else {
        return false;
    };
    let name = stack.id.to_string();
    state.owned().any(|resource| {
        let urn = |claim: &Claim| {
            engine::urn::declared(&name, stack.program(), &claim.resource, &Default::default())
        };
        let takes = |held: &Claim| {
            wanted.iter().any(|it| it.is_same_as(held) && (resource.delete || urn(it) != resource.urn))
        };
        claims::of_resource(&name, state, resource).iter().any(takes)
    })
}

/// What a preview's steps show of two owners, within the stack or across stacks.
pub(crate) fn of_steps(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
    steps: &[Step],
) -> Result<Vec<Problem>, Unreadable> {
    let (name, mut problems) = (stack.id.to_string(), Vec::new());
    let mut wanted = wanted(facts, stack, deployed, steps);
    // The id that a resource is imported by need not be the one that it has.
    let mut imported = Vec::new();
    for step in steps.iter().filter(|step| step.op == Op::Import && !step.id.is_empty()) {
        let claim = wanted.iter().find(|claim| claim.resource == step.name);
        imported.extend(claim.map(|claim| claim.with_id(&step.id)));
    }
    problems.extend(taken(facts, stack, deployed, &imported)?);
    wanted.extend(imported);

    let Some(state) = deployed.state(stack)? else { return Ok(problems) };
    let doomed: Vec<_> = state
        .owned()
        .filter(|it| !it.retain_on_delete && steps.iter().any(|step| step.deletes(it)))
        .collect();
    for resource in &doomed {
        let held = claims::of_resource(&name, state, resource);
        let is_made = |claim: &&Claim| {
            let makes =
                |step: &Step| step.name == claim.resource && !matches!(step.op, Op::Update | Op::Delete);
            steps.iter().any(|step| makes(step) && !step.deletes(resource))
                && held.iter().any(|it| it.is_same_as(claim))
        };
        let Some(claim) = wanted.iter().find(is_made) else { continue };
        let problem = Problem::new(format!(
            "{} would take the {} {}, and the same deploy would then delete it as {}",
            code(&claim.resource),
            code(&claim.token),
            code(claim.label()),
            code(resource.name())
        ));
        problems.push(problem.in_stack(&stack.id).hint(match resource.delete {
            true => "its old copy still waits to be deleted: deploy the code before this change with its readers first".to_owned(),
            false => format!("if it was renamed, give it the option `.alias({:?})`", resource.name()),
        }));
    }
    problems.extend(shared(stack, state, deployed.beside(stack), &doomed)?);
    Ok(problems)
}

/// Refuses to delete what another stack owns too, as an import or a shared name in an earlier release allowed.
pub(crate) fn shared(
    stack: &Stack,
    state: &State,
    states: &States,
    doomed: &[&StateResource],
) -> Result<Vec<Problem>, Unreadable> {
    let (id, name, mut problems) = (&stack.id, stack.id.to_string(), Vec::new());
    for resource in doomed {
        let held = claims::of_resource(&name, state, resource);
        // Some providers give every resource one id, so an equal id counts only with an import or a name.
        let is_named = held.iter().any(|claim| matches!(claim.key, Key::Name(_)));
        if is_named || resource.is_imported() {
            states.require_all(&format!("whether another stack owns {} too", code(resource.name())))?;
        }
        let owns_it = |(other, theirs): &(&str, &State)| {
            let twins = theirs.owned().filter(|it| it.id == resource.id && it.token == resource.token);
            let mut claims = twins.flat_map(|it| {
                let is_imported = resource.is_imported() || it.is_imported();
                let claims = claims::of_resource(other, theirs, it).into_iter();
                claims.filter(move |claim| is_imported || matches!(claim.key, Key::Name(_)))
            });
            *other != name && claims.any(|claim| held.iter().any(|it| it.is_same_as(&claim)))
        };
        let Some((other, _)) = states.readable().find(owns_it) else { continue };
        let problem =
            Problem::new(format!("this would delete {}, which `{other}` owns too", code(resource.name())));
        let forget = format!("cargo xtask pulumi {id} -- state delete {}", shell_word(&resource.urn));
        problems.push(problem.in_stack(id).hint(format!("leave it to that stack: {forget}")));
    }
    Ok(problems)
}
