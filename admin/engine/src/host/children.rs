//! The resources that providers made inside the components that they built. Their registrations do not pass
//! through the host, so it asks the engine about them.

use anyhow::Result;
use utils::program::Program;

use super::messages::{INVOKE, InvokeRequest, InvokeResponse};
use crate::receipt::Registered;
use crate::rpc::{Client, refusal};
use crate::value::{from_wire, to_wire};
use crate::{Pulumi, Value, phrases, urn};

/// The state has each child by now, but also those that are about to be deleted. The engine knows only the former.
pub(super) async fn add_to_receipt(
    receipt: &mut Registered,
    program: &Program,
    monitor: &Client,
    pulumi: &Pulumi,
) -> Result<()> {
    if !program.resources.values().any(|it| it.remote) {
        return Ok(());
    }
    let pulumi = pulumi.clone();
    let Some(state) = tokio::task::spawn_blocking(move || pulumi.state()).await?? else { return Ok(()) };
    for child in state.declared().filter(|it| !it.delete && urn::builder(program, &it.urn).is_some()) {
        let arguments = Some(to_wire(&[("urn".to_owned(), child.urn.as_str().into())].into()));
        let request =
            InvokeRequest { token: "pulumi:pulumi:getResource".to_owned(), arguments, ..Default::default() };
        let outputs = match monitor.call::<_, InvokeResponse>(INVOKE, request).await {
            Ok(reply) => from_wire(reply.result).remove("state").unwrap_or_default(),
            Err(status) if !phrases::is_unregistered_resource(status.message()) => {
                return Err(refusal(status));
            }
            // Older engines do not answer for a resource that was only read.
            Err(_) if child.external => Value::Map(child.outputs.clone()),
            Err(_) => continue,
        };
        receipt.add(&child.urn, &child.id, child.protect, &outputs.as_map().cloned().unwrap_or_default());
    }
    Ok(())
}
