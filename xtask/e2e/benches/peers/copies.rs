//! Filling a backend with copies of a few states, which is far quicker than deploying a thousand stacks.
//!
//! A stack whose program is the same as another's is current with a copy of that one's state.

use microstack_e2e::servers::{Minio, Moto};
use serde_json::{Value, json};

use crate::grid::Shape;

/// Gives each stack beyond the shape's different columns the state of the one that it repeats.
pub fn fill(shape: Shape, minio: &Minio, moto: &Moto, bucket: &str) {
    let (folder, stacks) =
        (tempfile::tempdir().unwrap(), format!("local/{bucket}/.pulumi/stacks/{}/", shape.project()));
    let here = format!("{}/", folder.path().display());
    minio.client(&["mirror", &stacks, &here]);
    let file = |layer: usize, column: usize| folder.path().join(format!("l{layer}c{column}-dev.json"));
    for (layer, column) in shape.places().filter(|(_, column)| *column >= shape.different_columns) {
        let original = std::fs::read(file(layer, column % shape.different_columns)).unwrap();
        let mut state: Value = serde_json::from_slice(&original).unwrap();
        // Each real stack has a data key of its own, and so costs a request to KMS. Encrypting it anew does the same.
        let key = &mut state["checkpoint"]["latest"]["secrets_providers"]["state"]["encryptedkey"];
        let request = json!({ "CiphertextBlob": key, "DestinationKeyId": format!("alias/{bucket}") });
        *key = moto.call("kms", "TrentService.ReEncrypt", &request)["CiphertextBlob"].take();
        // Pulumi keeps a backup beside each state, which doubles the listing.
        let text = serde_json::to_string_pretty(&state).unwrap();
        for path in [file(layer, column), file(layer, column).with_extension("json.bak")] {
            std::fs::write(path, &text).unwrap();
        }
    }
    minio.client(&["mirror", &here, &stacks]);
}
