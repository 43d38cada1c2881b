//! A VPC with public, private and isolated subnets.

mod plan;

use providers::aws::ec2;
use utils::{Options, Output, ResourceRef, Result, Stack, exports, interpolate};

use self::plan::Zone;
use super::names::{self, LONGEST_ROLE};
use super::region::Region;
use super::role::{allow, trust_in_account};
use super::security_group::ANYWHERE;
use super::storage::add_log_group;
use super::{Handle, Role, Size};
use crate::Cidr;

exports! {
    /// What users of a network need. Each list has one subnet a zone.
    pub struct NetworkRef {
        /// The VPC.
        vpc_id: String,
        /// Its address range.
        cidr: String,
        /// For load balancers that face the Internet.
        public_subnet_ids: Vec<String>,
        /// For workloads, which reach out through NAT.
        private_subnet_ids: Vec<String>,
        /// For databases, with no route out of the VPC.
        data_subnet_ids: Vec<String>,
    }
}

/// A VPC with a public, a private and an isolated data subnet in each zone.
#[derive(Debug, Clone)]
#[must_use]
pub struct Network {
    range: Cidr,
    zones: Vec<String>,
    size: Size,
    options: Options,
}

impl Network {
    /// A small network over a range from a /16 to a /19.
    pub fn new(range: Cidr) -> Self {
        Self { range, zones: Vec::new(), size: Size::Small, options: Options::new() }
    }

    /// Small has two zones and one NAT gateway. The others have three zones, a gateway in each, and flow logs.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Names the zones by their last letter. With none, it takes the region's first; they are never looked
    /// up, as a changed answer would replace subnets.
    pub fn zones(mut self, letters: Vec<String>) -> Self {
        self.zones = letters;
        self
    }

    /// Sets the component's Pulumi options.
    pub fn options(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<NetworkRef>> {
        names::checked(stack, "network", name, LONGEST_ROLE - "-flow-writer".len());
        let region = Region::of(stack)?;
        let zones = match plan::zones(self.range, &region, &self.zones, self.size) {
            Ok(zones) => zones,
            Err(problem) => {
                stack.report(problem);
                Vec::new()
            }
        };
        Ok(stack.component("microstack:aws:Network", name, self.options, |stack, component| {
            let vpc = ec2::Vpc::new()
                .cidr_block(self.range)
                .enable_dns_support(true)
                .enable_dns_hostnames(true)
                .tags([("Name", name)]);
            let vpc = stack.add(&format!("{name}-vpc"), vpc);
            // Adopting the default group takes away its rules.
            stack.add(&format!("{name}-default-group"), ec2::DefaultSecurityGroup::new().vpc_id(vpc.id()));
            let mut parts = Parts { stack, name, vpc: vpc.id(), size: self.size };
            let (public, gateways) = parts.public_tier(&zones);
            let private = parts.private_tier(&zones, &gateways, &region);
            let data = parts.data_tier(&zones);
            if self.size.is_redundant() {
                parts.flow_log();
            }
            let reference = NetworkRef {
                vpc_id: vpc.id(),
                cidr: vpc.cidr_block(),
                public_subnet_ids: Output::new(public),
                private_subnet_ids: Output::new(private),
                data_subnet_ids: Output::new(data),
            };
            Handle::new(component, reference)
        }))
    }
}

type Id = Output<String>;

struct Parts<'a> {
    stack: &'a mut Stack,
    name: &'a str,
    vpc: Id,
    size: Size,
}

impl Parts<'_> {
    /// Gives the subnets and the NAT gateways.
    fn public_tier(&mut self, zones: &[Zone]) -> (Vec<Id>, Vec<Id>) {
        let name = self.name;
        let internet = ec2::InternetGateway::new().vpc_id(&self.vpc).tags([("Name", name)]);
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
        let name = format!("{}-nat-{}", self.name, zone.letter);
        let address = ec2::Eip::new().domain("vpc").tags([("Name", &name)]);
        let address = self.stack.add(&format!("{name}-address"), address);
        let gateway =
            ec2::NatGateway::new().subnet_id(subnet).allocation_id(address.id()).tags([("Name", &name)]);
        self.stack.add_with(&name, gateway, Options::new().depends_on(way_out)).id()
    }

    /// Each zone has its own table even when they share a gateway, so that growing changes only routes.
    fn private_tier(&mut self, zones: &[Zone], gateways: &[Id], region: &Region) -> Vec<Id> {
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

    fn data_tier(&mut self, zones: &[Zone]) -> Vec<Id> {
        let table = self.route_table("data");
        zones.iter().map(|zone| self.subnet("data", zone, zone.data, &table, None)).collect()
    }

    fn route_table(&mut self, part: &str) -> Id {
        let name = format!("{}-{part}", self.name);
        let table = ec2::RouteTable::new().vpc_id(&self.vpc).tags([("Name", &name)]);
        self.stack.add(&format!("{name}-routes"), table).id()
    }

    fn subnet(&mut self, tier: &str, zone: &Zone, range: Cidr, table: &Id, role_tag: Option<&str>) -> Id {
        let name = format!("{}-{tier}-{}", self.name, zone.letter);
        let mut tags = vec![("Name", name.as_str())];
        tags.extend(role_tag.map(|tag| (tag, "1")));
        let subnet = ec2::Subnet::new()
            .vpc_id(&self.vpc)
            .availability_zone(&zone.name)
            .cidr_block(range)
            .map_public_ip_on_launch(false)
            .tags(tags);
        let subnet = self.stack.add(&name, subnet);
        let association = ec2::RouteTableAssociation::new().route_table_id(table).subnet_id(subnet.id());
        self.stack.add(&format!("{name}-association"), association);
        subnet.id()
    }

    fn flow_log(&mut self) {
        let (name, stack) = (self.name, &mut *self.stack);
        let path = format!("/aws/vpc/{}", names::physical(name));
        let logs = add_log_group(stack, &format!("{name}-logs"), &path, self.size);
        let trust = trust_in_account(stack, "vpc-flow-logs", &["sts:AssumeRole"]);
        let role = Role::add(stack, &format!("{name}-flow-writer"), trust);
        let actions = [
            "logs:CreateLogStream",
            "logs:DescribeLogGroups",
            "logs:DescribeLogStreams",
            "logs:PutLogEvents",
        ];
        role.add_policy(stack, "write-logs", [allow(&actions, interpolate!("{}:*", logs.arn))]);
        let flow_log = ec2::FlowLog::new()
            .vpc_id(&self.vpc)
            .traffic_type("ALL")
            .log_destination_type("cloud-watch-logs")
            .log_destination(logs.arn)
            .iam_role_arn(role.arn());
        stack.add_with(&format!("{name}-flow-log"), flow_log, Options::new().depends_on(role));
    }
}
