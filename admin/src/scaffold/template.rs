//! Filling in templates. Their files end in `.in`, so that cargo takes none of them for a package.

/// Replaces each `{{name}}` in one pass, so that a value is never read as a template.
pub(super) fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once("}}").and_then(|(name, rest)| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| [*value, rest])
        });
        text.extend(known.unwrap_or(["{{", piece]));
    }
    text
}

#[test]
fn values_and_unknown_names_stay_as_they_are() {
    assert_eq!(fill("{{a}} ${{ b }} {{b}}", &[("a", "{{b}}"), ("b", "2")]), "{{b}} ${{ b }} 2");
}
