//! A stack as a Terraform module: its reads are variables, and its exports are outputs.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use utils::ToExpr;
use utils::internal::Snapshot;
use utils::program::{Expr, Function, Program, Reference, Resource, Source, Step};

use crate::schema::{Field, Schema};

pub type Stacks = BTreeMap<String, Snapshot>;

/// A name as Terraform allows it.
pub fn label(name: &str) -> String {
    name.replace(['/', '.'], "-")
}

/// The variable that carries one export of another stack.
fn variable(stack: &str, export: &str) -> String {
    label(&format!("{stack}-{export}"))
}

/// The root's call of a stack's module. Like a deploy, it starts once the stacks that it reads are done.
pub fn module_call(id: &str, program: &Program) -> Value {
    let upstream: Vec<_> = program.reads.keys().map(|stack| format!("module.{}", label(stack))).collect();
    let mut call = json!({ "source": format!("./{}", label(id)), "depends_on": upstream });
    for (stack, read) in &program.reads {
        for export in &read.exports {
            call[variable(stack, export)] = format!("${{module.{}.{export}}}", label(stack)).into();
        }
    }
    call
}

pub fn module(schema: &Schema, snapshot: &Snapshot) -> Value {
    let program = &snapshot.program;
    let translator = Translator { schema, snapshot };
    let mut module = json!({});
    for (stack, read) in &program.reads {
        for export in &read.exports {
            module["variable"][variable(stack, export)] = json!({});
        }
    }
    for (name, call) in &program.calls {
        let kind = schema.function(&call.function);
        module["data"][&kind.name][label(name)] = translator.block(&kind, &call.arguments);
    }
    for (name, resource) in program.resources.iter().filter(|(_, resource)| !resource.component) {
        let kind = schema.resource(&resource.token);
        module["resource"][&kind.name][label(name)] = translator.resource(&kind, resource);
    }
    for (name, value) in &program.exports {
        module["output"][name] = json!({ "value": translator.value(value), "sensitive": true });
    }
    module
}

struct Translator<'a> {
    schema: &'a Schema,
    snapshot: &'a Snapshot,
}

impl Translator<'_> {
    fn resource(&self, kind: &Field, resource: &Resource) -> Value {
        assert_eq!(resource.provider, None, "explicit providers are not translated");
        let mut inputs = resource.sent_inputs().unwrap();
        self.add_provider_config(kind, &mut inputs);
        let mut body = self.block(kind, &inputs);
        body["depends_on"] =
            resource.depends_on.iter().flat_map(|name| self.addresses_within(name)).collect();
        let ignored: Vec<_> = resource.ignore_changes.iter().map(|path| &kind.field(path).name).collect();
        body["lifecycle"] = json!({ "ignore_changes": ignored });
        body
    }

    /// All stacks share one provider process, as each takes half a gigabyte, so a stack's own settings go on
    /// its resources.
    fn add_provider_config(&self, kind: &Field, inputs: &mut BTreeMap<String, Expr>) {
        let config = &self.snapshot.config;
        if kind.has("region") {
            inputs.entry("region".to_owned()).or_insert(config["aws:region"].to_expr());
        }
        if let Some(Expr::Map(mut tags)) = config.get("aws:defaultTags").map(|tags| tags["tags"].to_expr())
            && kind.has("tags_all")
        {
            match inputs.remove("tags") {
                Some(Expr::Map(own)) => tags.extend(own),
                other => {
                    assert_eq!(other, None, "tags that are known only at deploy time are not translated")
                }
            }
            inputs.insert("tags".to_owned(), Expr::Map(tags));
        }
    }

    /// The resource, or the resources inside the component.
    fn addresses_within(&self, outer: &str) -> Vec<String> {
        let program = &self.snapshot.program;
        let within = program.resources.iter().filter(|(name, resource)| {
            !resource.component && program.lineage(name).any(|name| name == outer)
        });
        within.map(|(name, it)| format!("{}.{}", self.schema.resource(&it.token).name, label(name))).collect()
    }

    fn block(&self, kind: &Field, inputs: &BTreeMap<String, Expr>) -> Value {
        let entry = |(property, input): (&String, &Expr)| {
            let field = kind.field(property);
            (field.name.clone(), if field.is_block { self.blocks(field, input) } else { self.value(input) })
        };
        inputs.iter().map(entry).collect::<Map<_, _>>().into()
    }

    fn blocks(&self, field: &Field, input: &Expr) -> Value {
        match input {
            Expr::Map(inputs) => self.block(field, inputs),
            Expr::List(items) => items.iter().map(|item| self.blocks(field, item)).collect(),
            _ => panic!("the block `{}` is not written out", field.name),
        }
    }

    fn value(&self, expr: &Expr) -> Value {
        format!("${{{}}}", self.hcl(expr)).into()
    }

    fn hcl(&self, expr: &Expr) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match expr {
            Expr::String(text) => quoted(text),
            Expr::List(items) => format!("[{}]", joined(items.iter().map(|item| self.hcl(item)).collect())),
            Expr::Map(entries) => {
                let entry = |(key, value): (&String, _)| format!("{} = {}", quoted(key), self.hcl(value));
                format!("{{{}}}", joined(entries.iter().map(entry).collect()))
            }
            Expr::Ref(reference) => self.reference(reference),
            Expr::Apply(Function::Concat, parts) => format!("join(\"\", {})", self.hcl(parts)),
            Expr::Apply(Function::ToJson, value) => format!("jsonencode({})", self.hcl(value)),
            Expr::Apply(Function::ToBase64, text) => format!("base64encode({})", self.hcl(text)),
            Expr::Apply(Function::FromBase64, text) => format!("base64decode({})", self.hcl(text)),
            Expr::Apply(Function::Split, arguments) => format!("split({}...)", self.hcl(arguments)),
            Expr::Apply(Function::Join, arguments) => format!("join({}...)", self.hcl(arguments)),
            Expr::Apply(Function::Secret, value) => self.hcl(value),
            Expr::Apply(function, _) => panic!("{function:?} is not translated"),
            scalar => Value::from(scalar.clone()).to_string(),
        }
    }

    fn reference(&self, reference: &Reference) -> String {
        let program = &self.snapshot.program;
        match (&reference.source, reference.path.as_slice()) {
            (Source::Resource(name), path) => {
                let kind = self.schema.resource(&program.resources[name].token);
                format!("{}.{}{}", kind.name, label(name), lookup(Some(&kind), path))
            }
            (Source::Call(name), path) => {
                let kind = self.schema.function(&program.calls[name].function);
                format!("data.{}.{}{}", kind.name, label(name), lookup(Some(&kind), path))
            }
            (Source::Stack(stack), [Step::Key(export), path @ ..]) => {
                format!("var.{}{}", variable(stack, export), lookup(None, path))
            }
            (Source::Param(name) | Source::Secret(name), _) => quoted(&format!("example-{name}")),
            _ => panic!("`{reference}` is not translated"),
        }
    }
}

/// A property path in Terraform's names. Past what the schema describes, keys stay as they are.
fn lookup(within: Option<&Field>, path: &[Step]) -> String {
    match (within.filter(|field| !field.fields.is_empty()), path) {
        (_, []) => String::new(),
        (_, [Step::Index(index), rest @ ..]) => format!("[{index}]{}", lookup(within, rest)),
        (None, [Step::Key(key), rest @ ..]) => format!("[{}]{}", quoted(key), lookup(None, rest)),
        (Some(object), [Step::Key(property), rest @ ..]) => {
            let field = object.field(property);
            // What is one object in Pulumi is a list of one in Terraform.
            let single = !field.fields.is_empty() && matches!(rest.first(), Some(Step::Key(_)));
            format!(".{}{}{}", field.name, if single { "[0]" } else { "" }, lookup(Some(field), rest))
        }
    }
}

/// Terraform's strings are templates.
fn quoted(text: &str) -> String {
    Value::from(text).to_string().replace("${", "$${").replace("%{", "%%{")
}
