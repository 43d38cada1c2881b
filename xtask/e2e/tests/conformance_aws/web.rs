//! The components that `my_project` does not use.

use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;

#[test]
fn the_storefront_deploys_stays_as_it_is_and_takes_new_files() {
    let moto = Moto::start();
    let workspace = Workspace::shipped_on(&moto, "storefront");
    workspace.run("config set domain shop.example.com --stack shop-dev").ok();
    let deploy = || workspace.run("deploy shop-dev --yes --json").ok().steps("shop-dev");
    assert!(deploy().contains("create storefront-shop-dev-site-tls-proof-www.shop.example.com"));
    workspace.run("drift shop-dev").ok();

    workspace.edit("projects/storefront/public/index.html", "is open", "is shut");
    workspace.edit("projects/storefront/worker/index.mjs", "each order", "every order");
    assert_eq!(
        deploy(),
        "update storefront-shop-dev-site-pages/index.html, update storefront-shop-dev-worker-function"
    );
}
