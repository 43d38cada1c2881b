//! No database has a public address.

use utils::Inspection;
use utils::program::Expr;

use super::inputs::{field, is_text, resources};

pub(super) fn check(inspection: &mut Inspection<'_>) {
    for (name, resource, inputs) in resources(inspection.program()) {
        let public = match resource.token.as_str() {
            "aws:rds/instance:Instance"
            | "aws:rds/clusterInstance:ClusterInstance"
            | "aws:neptune/clusterInstance:ClusterInstance"
            | "aws:redshift/cluster:Cluster" => {
                !matches!(field(&inputs, "publiclyAccessible"), Expr::Null | Expr::Bool(false))
            }
            // Azure's databases are public unless they say otherwise.
            "azure-native:dbformysql:Server" | "azure-native:dbforpostgresql:Server" => {
                let network = field(&inputs, "network");
                let access = field(network, "publicNetworkAccess");
                let in_subnet = *field(network, "delegatedSubnetResourceId") != Expr::Null;
                is_text(access, "Enabled") || !(in_subnet || is_text(access, "Disabled"))
            }
            "azure-native:sql:Server" | "azure-native:cosmosdb:DatabaseAccount" => {
                let access = field(&inputs, "publicNetworkAccess");
                !is_text(access, "Disabled") && !is_text(access, "SecuredByPerimeter")
            }
            _ => false,
        };
        if public {
            inspection.flag(name, "is a database with a public address");
        }
    }
}
