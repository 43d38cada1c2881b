//! The values by which components refer to each kind of resource, and so look up its account.

use utils::Output;

use super::{
    BucketRef, ClusterRef, DatabaseRef, FunctionRef, Handle, InAccount, QueueRef, RepositoryRef, Role,
    ZoneRef,
};

macro_rules! identified_by {
    ($($reference:ty: $($field:ident),+;)*) => {$(
        impl InAccount for $reference {
            fn identifiers(&self) -> Vec<Output<String>> {
                vec![$(self.$field.clone()),+]
            }
        }
    )*};
}

identified_by! {
    BucketRef: bucket_arn;
    ClusterRef: name;
    DatabaseRef: address, secret_arn;
    FunctionRef: function_arn;
    QueueRef: arn;
    RepositoryRef: arn;
    ZoneRef: hosted_zone_id;
}

impl InAccount for Role {
    fn identifiers(&self) -> Vec<Output<String>> {
        vec![self.arn()]
    }
}

impl<T: InAccount> InAccount for Handle<T> {
    fn identifiers(&self) -> Vec<Output<String>> {
        T::identifiers(self)
    }
}
