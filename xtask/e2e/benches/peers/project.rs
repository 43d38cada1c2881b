// The benchmark's project. The workspace's generator adds `PROJECT`, `LAYERS`, `WIDTH`, `DIFFERENT_COLUMNS` and `RESOURCES`.

use utils::{Factory, Options, Outputs, Package, Result, Stack, Untyped, run_factory};

const PACKAGE: Package = Package::new("bench", "1.0.0");

fn describe(stack: &mut Stack, layer: usize, column: usize) -> Result<()> {
    let mut upstream = Vec::new();
    if layer > 0 {
        for column in [column, (column + 1) % DIFFERENT_COLUMNS] {
            let outputs: Outputs = stack.read(&format!("l{}c{column}", layer - 1))?;
            upstream.push(outputs.get::<String>("id"));
        }
    }
    let revision: i64 = stack.config("revision")?;
    let has_secret = stack.config_or("secrets", false)? && layer == LAYERS - 1;
    for index in 0..RESOURCES {
        let item = Untyped::new(PACKAGE, "bench:index:Item")
            .set("label", format!("l{layer}c{column}-{index}"))
            .set("upstream", upstream.clone())
            .set("revision", if index == RESOURCES - 1 { revision } else { 0 });
        let options = if has_secret && index == 0 { Options::new().secret_output("label") } else { Options::new() };
        let item = stack.add_with(&format!("item-{index}"), item, options);
        if index == 0 {
            stack.output("id", item.id());
        }
    }
    if stack.config_or("spare", false)? {
        stack.add("spare", Untyped::new(PACKAGE, "bench:index:Item").set("label", "spare"));
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    let mut factory = Factory::new();
    for layer in 0..LAYERS {
        for column in 0..WIDTH {
            let name = format!("l{layer}c{column}");
            factory = factory.stack(&name, "dev", move |stack| describe(stack, layer, column % DIFFERENT_COLUMNS));
        }
    }
    run_factory(PROJECT, factory)
}
