//! A diff as a pull-request comment. Users' text appears only inside code spans and fences.

use std::collections::{BTreeMap, BTreeSet};

use utils::StackId;

use super::fold::{self, FoldedHazard, Section};
use super::model::{CAVEAT, Change, Diff, Entry};
use crate::report::text::{code, count, few, ticks_around};
use crate::review::drawing::Chart;

/// How a workflow finds the comment to update.
const MARKER: &str = "<!-- microstack-diff -->";
/// GitHub's limit, in characters. We count bytes, which are never fewer.
const LIMIT: usize = 65_536;
/// Room for headings, the closing lines, and the notes of what was left out.
const RESERVE: usize = 1_500;
const SEE_ALL: &str = "`cargo xtask diff` shows everything";
const MOST_STACKS: usize = 20;
const MOST_NOTICES: usize = 12;
const MOST_OWNER_GROUPS: usize = 20;
/// A section is never cut shorter than this to make room for others.
const SHORTEST_SECTION: usize = 2_000;
/// Past these, a chart is no longer read at a glance.
const MOST_BOXES: usize = 40;
const MOST_ARROWS: usize = 120;

/// The characters left.
struct Budget(usize);

impl Budget {
    /// The blocks that fit, and the number that did not.
    fn take(&mut self, blocks: impl IntoIterator<Item = String>) -> (String, usize) {
        let (mut text, mut left_out) = (String::new(), 0);
        for block in blocks {
            match self.0.checked_sub(block.len()) {
                Some(left) => (self.0, text) = (left, text + &block),
                None => left_out += 1,
            }
        }
        (text, left_out)
    }
}

pub fn markdown(diff: &Diff) -> String {
    let mut budget = Budget(LIMIT - RESERVE);
    let (mut text, _) =
        budget.take([format!("{MARKER}\n## Microstack diff\n\n"), format!("{}\n\n", diff.summary())]);
    let notices = diff.notices.iter().take(MOST_NOTICES).map(|notice| format!("> **Note:** {notice}\n\n"));
    let more = diff.notices.len().saturating_sub(MOST_NOTICES);
    text += &budget.take(notices).0;
    text += &left_out(more, "more note");
    if diff.is_empty() {
        return text.trim_end().to_owned();
    }

    // Room goes to the hazards, then to the short sections, and what remains to the changes.
    text += &hazards(diff, &mut budget);
    let (closing, missing) = budget.take([downstream(diff), graph(diff)]);
    text += &changes(diff, &mut budget);
    text += &closing;
    text += &left_out(missing, "closing section");
    if fold::is_folded(&text) {
        text += &format!("{} ", fold::LEGEND);
    }
    text + CAVEAT
}

fn left_out(number: usize, noun: &str) -> String {
    if number == 0 {
        String::new()
    } else {
        format!("**{} did not fit**; {SEE_ALL}.\n\n", count(number, noun))
    }
}

fn hazards(diff: &Diff, budget: &mut Budget) -> String {
    let folded = fold::hazards(diff);
    if folded.is_empty() {
        return String::new();
    }
    let mut items: Vec<_> = folded.iter().map(|it| hazard(it, true)).collect();
    // A hazard without its hint is better than one left out.
    if items.iter().map(String::len).sum::<usize>() > budget.0 {
        items = folded.iter().map(|it| hazard(it, false)).collect();
    }
    let (items, missing) = budget.take(items);
    if missing > 0 {
        budget.0 = 0;
    }
    format!("### Hazards\n\n{items}\n{}", left_out(missing, "more hazard"))
}

fn hazard(folded: &FoldedHazard, with_hint: bool) -> String {
    let stacks: Vec<_> = folded.hazards.iter().filter_map(|hazard| hazard.stack.as_ref()).collect();
    let protected = if folded.hazards.iter().any(|hazard| hazard.protected) { "**Protected.** " } else { "" };
    let place = if stacks.is_empty() { String::new() } else { format!("{}: ", stack_list(&stacks)) };
    let mut item = format!("- {protected}{place}{}\n", folded.message);
    if let Some(first) = folded.hazards.first().filter(|_| with_hint)
        && let Some(hint) = &first.hint
    {
        // A hint is to be pasted, so it is one stack's own and has no placeholder.
        let differs = folded.hazards.iter().any(|other| other.hint != first.hint);
        let example = first
            .stack
            .as_ref()
            .filter(|_| differs)
            .map(|id| format!("for {}, and likewise the others: ", code(id)));
        item += &format!("  - {}{hint}\n", example.unwrap_or_default());
    }
    item
}

fn stack_list(stacks: &[&StackId]) -> String {
    few(stacks.iter().map(code), MOST_STACKS)
}

fn changes(diff: &Diff, budget: &mut Budget) -> String {
    let settings: Vec<_> = diff.settings.iter().flat_map(Entry::lines).collect();
    let settings = (!settings.is_empty()).then(|| ("**Changed:** `microstack.yaml`".to_owned(), settings));
    let titled = |section: Section| {
        let verb = match section.change {
            Change::Added => "Added",
            Change::Changed => "Changed",
            Change::Removed => "Removed",
        };
        let many = if section.stacks.len() > 1 {
            format!(", {} stacks", section.stacks.len())
        } else {
            String::new()
        };
        (format!("**{verb}{many}:** {}", stack_list(&section.stacks)), section.lines)
    };
    let sections: Vec<_> = settings.into_iter().chain(fold::sections(diff).into_iter().map(titled)).collect();
    let blocks =
        |room| sections.iter().map(move |(title, lines)| format!("{title}\n\n{}", fenced(lines, room)));
    let fits = blocks(usize::MAX).map(|block| block.len()).sum::<usize>() <= budget.0;
    let share = (budget.0 / sections.len().max(1)).saturating_sub(SHORTEST_SECTION / 2).max(SHORTEST_SECTION);
    let (text, missing) = budget.take(blocks(if fits { usize::MAX } else { share }));
    format!("### Changes\n\n{text}{}", left_out(missing, "more change"))
}

/// As many of the lines as fit in `room`.
fn fenced(lines: &[String], room: usize) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let mut used = 0;
    let shown = lines.iter().take_while(|line| {
        used += line.len() + 1;
        used <= room
    });
    let shown: Vec<_> = shown.map(String::as_str).collect();
    let (body, more) = (shown.join("\n"), left_out(lines.len() - shown.len(), "more line"));
    let fence = ticks_around(&body, 3);
    format!("{fence}diff\n{body}\n{fence}\n\n{more}")
}

fn downstream(diff: &Diff) -> String {
    let mut by_owners = BTreeMap::<_, Vec<_>>::new();
    diff.downstream
        .iter()
        .for_each(|reader| by_owners.entry(&reader.owners).or_default().push(&reader.stack));
    let mut text = String::new();
    if !by_owners.is_empty() {
        text += "### Downstream\n\nThese are unchanged, but read what changed.\n\n";
        for (owners, stacks) in by_owners.iter().take(MOST_OWNER_GROUPS) {
            let owners = if owners.is_empty() {
                "no owner".to_owned()
            } else {
                few(owners.iter().map(code), MOST_STACKS)
            };
            text += &format!("- {} ({owners})\n", stack_list(stacks));
        }
        text += &format!("\n{}", left_out(by_owners.len().saturating_sub(MOST_OWNER_GROUPS), "more team"));
    }
    let owners = diff.owners();
    if !owners.is_empty() {
        text += &format!("**Owners:** {}\n\n", few(owners.into_iter().map(code), 2 * MOST_STACKS));
    }
    text
}

/// A box for each stack; if that is too many, for each resource; and failing that, for each project.
fn graph(diff: &Diff) -> String {
    if diff.stacks.is_empty() {
        return String::new();
    }
    let levels: [fn(&StackId) -> String; 3] = [
        StackId::to_string,
        |id| format!("{}/{}", id.project(), id.name().resource()),
        |id| id.project().to_owned(),
    ];
    let small = |chart: &Chart| chart.boxes.len() <= MOST_BOXES && chart.arrows.len() <= MOST_ARROWS;
    match levels.into_iter().map(|name| chart(diff, name)).find(small) {
        Some(chart) => format!("### Graph\n\n```mermaid\n{}\n```\n\n", chart.mermaid()),
        None => "The graph is too large to draw here; see `cargo xtask graph`.\n\n".to_owned(),
    }
}

fn chart(diff: &Diff, name: fn(&StackId) -> String) -> Chart {
    let mut chart = Chart::default();
    let hazardous: BTreeSet<_> =
        diff.hazards.iter().filter_map(|hazard| hazard.stack.as_ref()).map(name).collect();
    for stack in &diff.stacks {
        let word = match stack.change {
            Change::Changed if hazardous.contains(&name(&stack.stack)) => "hazard",
            change => change.word(),
        };
        let shared = chart.boxes.entry(name(&stack.stack)).or_insert(Some(word));
        if *shared != Some(word) {
            *shared = Some(if hazardous.contains(&name(&stack.stack)) { "hazard" } else { "changed" });
        }
    }
    diff.downstream.iter().for_each(|reader| _ = chart.boxes.entry(name(&reader.stack)).or_default());
    let changed = diff.stacks.iter().map(|stack| (&stack.stack, &stack.reads));
    for (reader, reads) in changed.chain(diff.downstream.iter().map(|reader| (&reader.stack, &reader.reads)))
    {
        let drawn =
            reads.iter().map(name).filter(|read| *read != name(reader) && chart.boxes.contains_key(read));
        chart.arrows.extend(drawn.map(|read| (read, name(reader))));
    }
    chart
}
