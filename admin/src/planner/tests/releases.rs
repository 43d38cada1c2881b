//! Promotion and rollback, over a history of markers.

use std::collections::BTreeMap;

use engine::State;
use engine::record::Deploy;

use super::{backend_with, facts_of, id, marker, stack, state_of};
use crate::planner::deployed::Deployed;
use crate::planner::releases::{self, Source};
use crate::planner::rollback;

const STAGES: &str = "api-stg api-prod api-west";

#[derive(Default)]
struct History {
    states: BTreeMap<String, State>,
    runs: usize,
    /// Whether its markers are written without the records of releases, as an earlier Microstack wrote them.
    omits_records: bool,
    /// The parameters that the code declares besides `image`.
    more_params: &'static str,
    /// The way back after the last run.
    hint: Option<String>,
}

impl History {
    fn deployed(&self) -> Deployed {
        backend_with(self.states.iter().map(|(name, state)| (name.as_str(), state.clone())))
    }

    /// Deploys the stacks of a line with its flags. A stack with `!` after its name fails, and one with `?` is skipped.
    fn try_run(&mut self, line: &str) -> Result<(), String> {
        self.runs += 1;
        let (flags, names): (Vec<_>, Vec<_>) = line.split(' ').partition(|word| word.starts_with("--"));
        let program = format!("params: [image, {}]", self.more_params);
        let stacks = names.iter().map(|name| stack(name.trim_end_matches(['!', '?']), &program));
        let mut facts = facts_of(&format!("run-{:03}", self.runs), stacks);
        let mut sources = BTreeMap::new();
        for flag in flags {
            match flag.trim_start_matches('-').split_once('=') {
                Some(("set-from", env)) => {
                    facts.request.release.set_from = Some(env.to_owned());
                    for own in facts.stacks.keys() {
                        let id = own.in_env(env).unwrap();
                        let state = self.states.get(&id.name().to_string()).cloned();
                        sources.insert(own.clone(), Source { id, state });
                    }
                }
                Some((name, value)) => _ = facts.request.release.params.insert(name.into(), value.into()),
                None => facts.request.release.rollback = true,
            }
        }
        let resolved =
            releases::resolve(&facts, &self.deployed(), &sources).map_err(|error| error.to_string())?;
        facts.request.release = resolved.release;

        for word in names.into_iter().filter(|name| !name.ends_with('?')) {
            let name = word.trim_end_matches('!');
            let before = self.states.get(name).cloned().unwrap_or_default();
            let mut deploy = facts.record(&facts.stacks[&id(name)], Some(&before));
            if self.omits_records {
                deploy = Deploy { release: None, undoes: None, ..deploy };
            }
            // These states have no receipts, and only a deploy with no fingerprint succeeds without one.
            if !word.ends_with('!') {
                deploy.fingerprint = None;
            }
            self.states.insert(name.to_owned(), state_of([marker(&deploy, &before)]));
        }
        self.hint = rollback::way_back(&facts, &self.deployed()).unwrap();
        Ok(())
    }

    /// Returns the image that each stack of the line was last given.
    #[track_caller]
    fn run(&mut self, line: &str) -> String {
        self.try_run(line).unwrap();
        let names = line.split(' ').filter(|word| !word.starts_with("--"));
        let image = |name: &str| {
            self.states[name.trim_end_matches(['!', '?'])].deploy().unwrap().params["image"].clone()
        };
        names.map(image).collect::<Vec<_>>().join(" ")
    }

    /// All stages have had the images 1 and 2.
    fn at_two(omits_records: bool) -> Self {
        let mut history = Self { omits_records, ..Self::default() };
        history.run(&format!("{STAGES} --image=1"));
        history.run(&format!("{STAGES} --image=2"));
        history
    }

    #[track_caller]
    fn roll_back(&mut self, stacks: &str) -> String {
        self.omits_records = false;
        self.run(&format!("{stacks} --rollback"))
    }
}

#[test]
fn a_rollback_undoes_one_release_at_a_time_where_it_was_taken_or_tried() {
    for omits_records in [false, true] {
        let mut history = History::at_two(omits_records);
        assert_eq!(history.run("api-stg api-prod! api-west? --image=3"), "3 3 2");
        // A later deploy of the code alone does not make this stack's release the last one.
        history.run("api-west");
        assert_eq!(history.roll_back(STAGES), "2 2 2");
        assert_eq!(history.roll_back(STAGES), "1 1 1");
        let refusal = history.try_run(&format!("{STAGES} --rollback")).unwrap_err();
        assert!(refusal.contains("no selected stack had a good deploy with other parameters"), "{refusal}");
    }
}

#[test]
fn the_hint_names_every_stack_of_the_release_and_comes_only_with_one() {
    let mut history = History::at_two(false);
    history.run("api-stg api-prod! api-west? --image=3");
    let command = "cargo xtask deploy app/api-prod app/api-stg --rollback --sandbox";
    assert_eq!(history.hint, Some(format!("to go back to image=2: {command}")));
    history.run("api-stg? api-prod! api-west? --image=3");
    assert_eq!(history.hint, Some(format!("to go back to image=2: {command}")));
    history.run("api-stg! api-west?");
    assert_eq!(history.hint, None);
}

#[test]
fn a_failed_rollback_stays_unfinished_until_a_deploy_of_its_values_succeeds() {
    for (between, back_to) in [("api-prod!", "2"), ("api-prod", "1")] {
        let mut history = History::at_two(false);
        history.run("api-prod --image=3");
        assert_eq!(history.roll_back("api-prod!"), "2");
        assert_eq!(history.run(between), "2");
        assert_eq!(history.roll_back("api-prod"), back_to, "{between}");
    }
}

#[test]
fn a_rollback_that_fails_is_finished_by_the_next_and_no_deploy_returns_to_what_it_undid() {
    let mut history = History::at_two(false);
    history.run(&format!("{STAGES} --image=3"));
    assert_eq!(history.roll_back("api-stg api-prod! api-west?"), "2 2 3");
    assert_eq!(history.hint, None);
    assert_eq!(history.roll_back(STAGES), "2 2 2");

    assert_eq!(history.roll_back("api-prod!"), "1");
    assert_eq!(history.run("api-prod"), "1");
}

#[test]
fn a_release_that_was_undone_can_be_made_again_and_is_not_promoted_meanwhile() {
    let mut history = History::at_two(false);
    history.run("api-stg --image=3");
    history.roll_back("api-stg");
    assert_eq!(history.run("api-prod --set-from=stg"), "2");
    history.run("api-stg --image=4");
    assert_eq!(history.roll_back("api-stg"), "2");
    history.run("api-stg --image=3");
    history.run("api-stg --image=5");
    assert_eq!(history.roll_back("api-stg"), "3");
}

#[test]
fn a_promotion_is_undone_in_every_selected_stage_that_it_reached() {
    let mut history = History::at_two(false);
    history.run("web-stg web-prod --image=w1");
    history.run("api-stg --image=3");
    history.run("web-stg --image=w2");
    assert_eq!(history.run("api-prod web-prod --set-from=stg"), "3 w2");
    assert!(history.hint.as_ref().unwrap().starts_with("to undo this release: "));
    assert_eq!(history.roll_back("api-stg api-prod api-west web-stg web-prod"), "2 2 2 w1 w1");
    let refusal = history.try_run("api-prod --set-from=qa").unwrap_err();
    assert!(refusal.contains("`app/api-qa` has had no good deploy"), "{refusal}");
}

#[test]
fn a_rerun_continues_its_release_and_an_unrelated_one_with_the_same_value_does_not() {
    let mut history = History::default();
    history.run("api-prod db-prod web-prod --image=1");
    history.run("db-prod --image=2");
    history.run("api-prod web-prod? --image=2");
    history.run("api-prod? web-prod! --image=2");
    assert_eq!(history.roll_back("api-prod db-prod web-prod"), "1 2 1");
}

#[test]
fn a_first_release_is_not_skipped_for_an_older_one() {
    let mut history = History::at_two(false);
    history.run("web-prod --image=w1");
    let refusal = history.try_run("api-prod web-prod --rollback").unwrap_err();
    assert!(refusal.contains("gave `app/web-prod` its first parameters"), "{refusal}");
}

#[test]
fn a_value_for_a_new_parameter_is_no_release_and_outlasts_a_rollback() {
    let mut history = History::at_two(false);
    history.more_params = "colour";
    history.run("api-prod --colour=blue");
    assert_eq!(history.hint, None);
    assert_eq!(history.roll_back(STAGES), "1 1 1");
    assert_eq!(history.states["api-prod"].deploy().unwrap().params["colour"], "blue");
}
