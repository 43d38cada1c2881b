// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `secretsmanager` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { policy secret_arn }

rt::builder! {
    /// `aws:secretsmanager/secretPolicy:SecretPolicy`
    SecretPolicy [_1 policy, _2 secret_arn] preset {} required {
        policy "policy": rt::Input<String> => SecretPolicy<rt::Set, _2>;
        secret_arn "secretArn": rt::Input<String> => SecretPolicy<_1, rt::Set>;
    } optional {
        block_public_policy "blockPublicPolicy": rt::Input<bool>;
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    SecretPolicy [_1, _2] crate::aws::PACKAGE, "aws:secretsmanager/secretPolicy:SecretPolicy" secret [] replace []
    /// The outputs of a [`SecretPolicy`].
    SecretPolicyHandle {
        block_public_policy "blockPublicPolicy": bool;
        policy "policy": String;
        region "region": String;
        secret_arn "secretArn": String;
    }
}
