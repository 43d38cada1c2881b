// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! The `random` provider.

use ::utils::binding as rt;

/// The provider at its pinned version, as `Untyped::new` takes it.
pub const PACKAGE: rt::Package =
    rt::Package::new("random", "4.21.4").with_schema(include_str!("../../schemas/random.json"));

rt::missing! { length }

rt::builder! {
    /// `pulumi:providers:random`
    Provider [] preset {} required {} optional {}
}
rt::resource! {
    Provider [] crate::random::PACKAGE, "pulumi:providers:random" secret [] replace []
    /// The outputs of a [`Provider`].
    ProviderHandle {}
}

rt::builder! {
    /// `random:index/randomPassword:RandomPassword`
    RandomPassword [_1 length] preset {} required {
        length "length": rt::Input<i64> => RandomPassword<rt::Set>;
    } optional {
        keepers "keepers": rt::Input<rt::Map<String>>;
        lower "lower": rt::Input<bool>;
        min_lower "minLower": rt::Input<i64>;
        min_numeric "minNumeric": rt::Input<i64>;
        min_special "minSpecial": rt::Input<i64>;
        min_upper "minUpper": rt::Input<i64>;
        /// **Deprecated.**
        number "number": rt::Input<bool>;
        numeric "numeric": rt::Input<bool>;
        override_special "overrideSpecial": rt::Input<String>;
        special "special": rt::Input<bool>;
        upper "upper": rt::Input<bool>;
    }
}
rt::resource! {
    RandomPassword [_1] crate::random::PACKAGE, "random:index/randomPassword:RandomPassword" secret ["bcryptHash", "result"] replace []
    /// The outputs of a [`RandomPassword`].
    RandomPasswordHandle {
        bcrypt_hash "bcryptHash": String;
        keepers "keepers": rt::Map<String>;
        length "length": i64;
        lower "lower": bool;
        min_lower "minLower": i64;
        min_numeric "minNumeric": i64;
        min_special "minSpecial": i64;
        min_upper "minUpper": i64;
        /// **Deprecated.**
        number "number": bool;
        numeric "numeric": bool;
        override_special "overrideSpecial": String;
        result "result": String;
        special "special": bool;
        upper "upper": bool;
    }
}
