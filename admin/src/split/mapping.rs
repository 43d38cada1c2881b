//! The mapping file: what is renamed on the way, and what stays.

use std::path::Path;

use anyhow::Result;
use engine::export::Entry;
use utils::config::yaml::{self, Kind, Node};
use utils::{Problem, Problems};

const LARGEST_MB: usize = 4;
const FORMS: &str = "write `OLD: NEW`, `OLD: {stack: db, name: NEW}`, or `OLD: null` for one that stays";

#[derive(Debug, Default)]
pub struct Mapping(pub(super) Vec<Line>);

#[derive(Debug)]
pub(super) struct Line {
    /// A name, `type::name` or a URN in the monolith.
    pub key: String,
    /// `None` keeps it in the monolith.
    pub to: Option<Place>,
    /// `file:line`.
    pub location: String,
}

/// What is left out is not narrowed: the same name, in any destination.
#[derive(Debug, Default)]
pub(super) struct Place {
    pub stack: Option<String>,
    pub name: Option<String>,
}

impl Place {
    /// `stack` is `project/resource-env`, and may be named without its project or its environment.
    pub fn allows(&self, stack: &str) -> bool {
        let short = stack.split_once('/').map_or(stack, |(_, short)| short);
        let spellings = [stack, short]
            .into_iter()
            .flat_map(|name| [name, name.rsplit_once('-').map_or(name, |(start, _)| start)]);
        self.stack.as_deref().is_none_or(|wanted| spellings.into_iter().any(|spelling| spelling == wanted))
    }
}

impl Mapping {
    pub fn read(path: &Path, env: &str) -> Result<Self> {
        let shown = path.display().to_string();
        let missing = || {
            Problem::new(format!("there is no mapping file `{shown}`")).hint("check the path after `--map`")
        };
        let text = if path.is_dir() { None } else { yaml::read(path, &shown, LARGEST_MB)? };
        Ok(Self::parse(&text.ok_or_else(missing)?, &shown, env)?)
    }

    /// `${env}` stands for the environment, so that one file serves each of a project's monoliths.
    pub(super) fn parse(text: &str, file: &str, env: &str) -> Result<Self, Problems> {
        let root = yaml::parse(text, file)?;
        let (mut lines, mut problems) = (Vec::new(), Vec::new());
        if root.map().is_none() && !root.is_null() {
            problems.push(
                Problem::new(format!("the file is {}, not a map", root.describe())).at(file).hint(FORMS),
            );
        }
        for (key, entry) in root.entries() {
            let location = format!("{file}:{}", entry.line);
            match place(&entry.node, env) {
                Ok(to) => lines.push(Line { key: key.replace("${env}", env), to, location }),
                Err(problem) => problems.push(problem.at(location)),
            }
        }
        Problems::check(problems).map(|()| Self(lines))
    }

    /// The most specific line about this resource.
    pub(super) fn line_for(&self, entry: &Entry) -> Option<&Line> {
        spellings(entry).iter().rev().find_map(|key| self.0.iter().find(|line| line.key == *key))
    }
}

/// The keys that name a resource, the least specific first.
pub(super) fn spellings(entry: &Entry) -> [String; 3] {
    [entry.name().to_owned(), format!("{}::{}", entry.token, entry.name()), entry.urn.clone()]
}

fn place(node: &Node, env: &str) -> Result<Option<Place>, Problem> {
    let text = |node: &Node| {
        let text = node.text().map(|text| text.replace("${env}", env));
        text.ok_or_else(|| {
            Problem::new(format!("expected a name, but it is {}", node.describe())).hint(FORMS)
        })
    };
    let Kind::Map(fields) = node.kind() else {
        return (!node.is_null()).then(|| Ok(Place { stack: None, name: Some(text(node)?) })).transpose();
    };
    let mut place = Place::default();
    for (key, field) in fields {
        match key.as_str() {
            "stack" => place.stack = Some(text(&field.node)?),
            "name" => place.name = Some(text(&field.node)?),
            _ => {
                return Err(Problem::new(format!("unknown field `{key}`")).suggest(
                    key,
                    ["stack", "name"],
                    FORMS,
                ));
            }
        }
    }
    Ok(Some(place))
}
