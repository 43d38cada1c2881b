//! A static site with its certificate and DNS, and a function that a queue feeds, on AWS.

use utils::{Factory, factory, run_factory};

mod shop {
    use components::aws::{Bucket, Function, Queue, StaticSite, Zone};
    use utils::{Result, Stack};

    pub fn dev(stack: &mut Stack) -> Result<()> {
        let (id, domain) = (stack.id(), stack.config_or_example("domain", "shop.example.com".to_owned())?);
        let zone = Zone::new(&domain).create(stack, &format!("{id}-dns"))?;
        let site = StaticSite::new("public").domain(&zone, &domain).domain(&zone, &format!("www.{domain}"));
        let site = site.create(stack, &format!("{id}-site"))?;

        let orders = Queue::new().create(stack, &format!("{id}-orders"))?;
        let receipts = Bucket::new().create(stack, &format!("{id}-receipts"))?;
        let worker = Function::from_folder("worker", "nodejs22.x", "index.handle").triggered_by(&orders);
        let worker = worker.env("BUCKET", &receipts.bucket_name).create(stack, &format!("{id}-worker"))?;
        receipts.grant_write(stack, worker.role());

        stack.export(zone.reference());
        stack.export(site.reference());
        stack.export(orders.reference());
        Ok(())
    }
}

fn stacks() -> Factory {
    factory! { shop: [dev] }.rules(components::rules::standard())
}

fn main() -> std::process::ExitCode {
    run_factory("storefront", stacks())
}

utils::snapshot_test!("storefront", stacks());
