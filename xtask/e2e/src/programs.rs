//! Programs for fixture stacks, to give to [`Workspace::stack`].

use crate::Workspace;

/// One resource named `thing` with these inputs, exporting its `id` and `value`.
pub fn thing(inputs: &str) -> String {
    format!(
        "resources:\n  thing: {{ type: 'test:index:Thing', inputs: {{ {inputs} }} }}\n\
         exports: {{ id: '${{thing.id}}', value: '${{thing.value}}' }}\n"
    )
}

/// A `thing` whose value is the one that another stack exports.
pub fn reader_of(stack: &str) -> String {
    thing(&format!("value: '${{stack:app/{stack}.value}}'"))
}

/// Resources of the test type, each given as `name: {options}` less the type.
pub fn things(resources: &[(&str, &str)]) -> String {
    let line = |(name, rest): &(&str, &str)| format!("  {name}: {{ type: 'test:index:Thing', {rest} }}\n");
    format!("resources:\n{}", resources.iter().map(line).collect::<String>())
}

/// Adds the stacks `l<layer>s<index>-dev`, each of which reads every stack of the layer before.
pub fn add_connected_layers(workspace: &Workspace, layers: usize, width: usize) {
    let mut reads = String::new();
    for layer in 0..layers {
        let names: Vec<_> = (0..width).map(|index| format!("app/l{layer}s{index}-dev")).collect();
        names.iter().for_each(|name| workspace.stack(name, &format!("reads: {{ {reads} }}")));
        reads = names.iter().map(|name| format!("{name}: {{}}")).collect::<Vec<_>>().join(", ");
    }
}
