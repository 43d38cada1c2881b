//! What is inside a VPC: its subnets, their ways out, and its flow log.

use providers::aws::ec2;
use utils::{Options, Output, ResourceRef, Stack, interpolate};

use super::plan::{ANYWHERE, Zone};
use crate::Cidr;
use crate::aws::logs::add_log_group;
use crate::aws::policy::{allow, trust_in_account};
use crate::aws::region::Region;
use crate::aws::{Role, Size, names};
use crate::guards::Keeping;
use crate::setup::Name;

type Id = Output<String>;

pub(super) struct Parts<'a> {
    pub(super) stack: &'a mut Stack,
    pub(super) name: &'a Name,
    pub(super) vpc: Id,
    pub(super) size: Size,
}

impl Parts<'_> {
    /// Gives the subnets and the NAT gateways.
    pub(super) fn public_tier(&mut self, zones: &[Zone]) -> (Vec<Id>, Vec<Id>) {
        let name = self.name;
        let internet = ec2::InternetGateway::new().vpc_id(&self.vpc).tags([("Name", name.physical())]);
        let internet = self.stack.add(&format!("{name}-internet"), internet);
        let table = self.route_table("public");
        let route = ec2::Route::new().route_table_id(&table).destination_cidr_block(ANYWHERE);
        let route = self.stack.add(&format!("{name}-public-default-route"), route.gateway_id(internet.id()));
        let (mut subnets, mut gateways) = (Vec::new(), Vec::new());
        for zone in zones {
            let subnet = self.subnet("public", zone, zone.public, &table, Some("kubernetes.io/role/elb"));
            if gateways.is_empty() || self.size.is_redundant() {
                gateways.push(self.nat_gateway(zone, &subnet, route.as_ref()));
            }
            subnets.push(subnet);
        }
        (subnets, gateways)
    }

    fn nat_gateway(&mut self, zone: &Zone, subnet: &Id, way_out: &ResourceRef) -> Id {
        let name = self.name.part(&format!("nat-{}", zone.letter));
        let address = ec2::Eip::new().domain("vpc").tags([("Name", name.physical())]);
        let address = self.stack.add(&format!("{name}-address"), address);
        let gateway = ec2::NatGateway::new()
            .subnet_id(subnet)
            .allocation_id(address.id())
            .tags([("Name", name.physical())]);
        self.stack.add_with(name.logical(), gateway, Options::new().depends_on(way_out)).id()
    }

    /// Each zone has its own table even when they share a gateway, so that growing changes only routes.
    pub(super) fn private_tier(&mut self, zones: &[Zone], gateways: &[Id], region: &Region) -> Vec<Id> {
        let name = self.name;
        let (mut subnets, mut tables) = (Vec::new(), Vec::new());
        for (zone, gateway) in zones.iter().zip(gateways.iter().cycle()) {
            let table = self.route_table(&format!("private-{}", zone.letter));
            let route = ec2::Route::new().route_table_id(&table).destination_cidr_block(ANYWHERE);
            self.stack
                .add(&format!("{name}-private-{}-default-route", zone.letter), route.nat_gateway_id(gateway));
            subnets.push(self.subnet(
                "private",
                zone,
                zone.private,
                &table,
                Some("kubernetes.io/role/internal-elb"),
            ));
            tables.push(table);
        }
        // Free, and it keeps image layers off the NAT gateways, which charge by the byte.
        let s3 = ec2::VpcEndpoint::new()
            .vpc_id(&self.vpc)
            .service_name(format!("com.amazonaws.{}.s3", region.name()))
            .vpc_endpoint_type("Gateway")
            .route_table_ids(tables);
        self.stack.add(&format!("{name}-s3"), s3);
        subnets
    }

    pub(super) fn data_tier(&mut self, zones: &[Zone]) -> Vec<Id> {
        let table = self.route_table("data");
        zones.iter().map(|zone| self.subnet("data", zone, zone.data, &table, None)).collect()
    }

    fn route_table(&mut self, part: &str) -> Id {
        let name = self.name.part(part);
        let table = ec2::RouteTable::new().vpc_id(&self.vpc).tags([("Name", name.physical())]);
        self.stack.add(&format!("{name}-routes"), table).id()
    }

    fn subnet(&mut self, tier: &str, zone: &Zone, range: Cidr, table: &Id, role_tag: Option<&str>) -> Id {
        let name = self.name.part(&format!("{tier}-{}", zone.letter));
        let mut tags = vec![("Name", name.physical())];
        tags.extend(role_tag.map(|tag| (tag, "1")));
        let subnet = ec2::Subnet::new()
            .vpc_id(&self.vpc)
            .availability_zone(&zone.name)
            .cidr_block(range)
            .map_public_ip_on_launch(false)
            .tags(tags);
        let subnet = self.stack.add(name.logical(), subnet);
        let association = ec2::RouteTableAssociation::new().route_table_id(table).subnet_id(subnet.id());
        self.stack.add(&format!("{name}-association"), association);
        subnet.id()
    }

    pub(super) fn flow_log(&mut self, keeping: Keeping) {
        let (name, stack) = (self.name, &mut *self.stack);
        let path = format!("/aws/vpc/{}", names::physical(name));
        let logs = add_log_group(stack, &format!("{name}-logs"), &path, self.size, keeping);
        let trust = trust_in_account(stack, "vpc-flow-logs", &["sts:AssumeRole"]);
        let role = Role::add(stack, &name.part("flow-writer"), trust);
        let actions = [
            "logs:CreateLogStream",
            "logs:DescribeLogGroups",
            "logs:DescribeLogStreams",
            "logs:PutLogEvents",
        ];
        role.add_policy(stack, "write-logs", [allow(&actions, interpolate!("{}:*", logs.arn()))]);
        let flow_log = ec2::FlowLog::new()
            .vpc_id(&self.vpc)
            .traffic_type("ALL")
            .log_destination_type("cloud-watch-logs")
            .log_destination(logs.arn())
            .iam_role_arn(role.arn());
        stack.add_with(&format!("{name}-flow-log"), flow_log, Options::new().depends_on(role));
    }
}
