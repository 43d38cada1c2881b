//! What a service runs, and how many of it.

use providers::aws::{appautoscaling, ecs};
use utils::program::Expr;
use utils::{Options, Output, ResourceRef, Stack, interpolate, json};

use super::FargateService;
use super::balancer::Balancer;
use crate::aws::logs::{add_log_group, write_logs};
use crate::aws::names::physical;
use crate::aws::policy::trust_in_account;
use crate::aws::region::Region;
use crate::aws::security_group::{add_group, allow_out, connect};
use crate::aws::{Role, Size};
use crate::guards::Keeping;
use crate::setup::Name;

const CONTAINER: &str = "app";

pub(super) struct Definition {
    arn: Output<String>,
    roles: Vec<ResourceRef>,
}

impl FargateService {
    pub(super) fn add_definition(
        &self,
        stack: &mut Stack,
        name: &Name,
        region: &Region,
        keeping: Keeping,
    ) -> Definition {
        let logs = add_log_group(
            stack,
            &format!("{name}-logs"),
            &format!("/ecs/{}", physical(name)),
            self.size,
            keeping,
        );
        let trust = trust_in_account(stack, "ecs-tasks", &["sts:AssumeRole"]);
        let launcher = Role::add(stack, &name.part("execution"), trust);
        self.repository.grant_pull(stack, &launcher);
        launcher.add_policy(stack, "write-logs", [write_logs(&logs)]);

        let container = self.container(region, &logs.name());
        let (cpu, memory) = self.task_size();
        let mut definition = ecs::TaskDefinition::new()
            .family(physical(name))
            .container_definitions(json!([container]).to_json())
            .requires_compatibilities(["FARGATE"])
            .network_mode("awsvpc")
            .cpu(cpu.to_string())
            .memory(memory.to_string())
            .volumes([ecs::TaskDefinitionVolume::new().name("tmp")])
            .execution_role_arn(launcher.arn())
            // ECS cannot go back to a revision that was deregistered.
            .skip_destroy(true);
        if let Some(role) = &self.role {
            definition = definition.task_role_arn(role.arn());
        }
        // Every release makes a new revision, which Pulumi counts as a replacement.
        let definition =
            stack.add_with(&format!("{name}-definition"), definition, Options::new().replaceable(true));
        let roles = [&launcher].into_iter().chain(&self.role).map(|role| role.as_ref().clone()).collect();
        Definition { arn: definition.arn(), roles }
    }

    fn container(&self, region: &Region, log_group: &Output<String>) -> Expr {
        let mut variables = self.variables.clone();
        variables.entry("PORT".to_owned()).or_insert(Output::new(self.port.to_string()));
        let variables: Vec<_> =
            variables.iter().map(|(name, value)| json!({ "name": name, "value": value.plain() })).collect();
        json!({
            "name": CONTAINER,
            "image": interpolate!("{}:{}", self.repository.url, self.tag),
            "essential": true,
            "user": "1000:1000",
            "readonlyRootFilesystem": true,
            "linuxParameters": { "initProcessEnabled": true, "capabilities": { "add": [], "drop": ["ALL"] } },
            "mountPoints": [{ "sourceVolume": "tmp", "containerPath": "/tmp", "readOnly": false }],
            "portMappings": [{ "containerPort": self.port, "hostPort": self.port, "protocol": "tcp" }],
            "environment": variables,
            "logConfiguration": {
                "logDriver": "awslogs",
                "options": {
                    "awslogs-group": log_group, "awslogs-region": region.name(), "awslogs-stream-prefix": "task",
                },
            },
        })
    }

    /// Gives the names of the cluster and the service.
    pub(super) fn add_service(
        &self,
        stack: &mut Stack,
        name: &Name,
        definition: Definition,
        balancer: &Balancer,
    ) -> (Output<String>, Output<String>) {
        let group = add_group(stack, &name.part("task-group"), &self.network, "Fargate tasks");
        let requests = connect(stack, &format!("{name}-requests"), &balancer.group, &group, self.port);
        // Images, logs and every other AWS API are reached over HTTPS, through NAT.
        let way_out = allow_out(stack, &format!("{name}-https"), &group, 443);

        let insights = if self.size == Size::Large { "enabled" } else { "disabled" };
        let insights = ecs::ClusterSetting::new().name("containerInsights").value(insights);
        let cluster = stack
            .add(&format!("{name}-cluster"), ecs::Cluster::new().name(physical(name)).settings([insights]));

        let placement = ecs::ServiceNetworkConfiguration::new()
            .subnets(&self.network.private_subnet_ids)
            .security_groups([&group].into_iter().chain(&self.client_groups).collect::<Vec<_>>())
            .assign_public_ip(false);
        let target = ecs::ServiceLoadBalancer::new()
            .container_name(CONTAINER)
            .container_port(self.port)
            .target_group_arn(&balancer.targets);
        let scales = self.size.is_redundant();
        let service = ecs::Service::new()
            .name(physical(name))
            .cluster(cluster.arn())
            .task_definition(definition.arn)
            .launch_type("FARGATE")
            .desired_count(if scales { 2 } else { 1 })
            .network_configuration(placement)
            .load_balancers([target])
            .health_check_grace_period_seconds(60)
            .deployment_circuit_breaker(
                ecs::ServiceDeploymentCircuitBreaker::new().enable(true).rollback(true),
            )
            .wait_for_steady_state(true)
            .propagate_tags("SERVICE");
        let needs = definition.roles.into_iter().chain(requests).chain([way_out, balancer.listener.clone()]);
        let mut options = needs.fold(Options::new().delete_before_replace(true), Options::depends_on);
        if scales {
            options = options.ignore_changes("desiredCount");
        }
        let service = stack.add_with(&format!("{name}-service"), service, options);
        if scales {
            self.add_scaling(stack, name, interpolate!("service/{}/{}", cluster.name(), service.name()));
        }
        (cluster.name(), service.name())
    }

    fn add_scaling(&self, stack: &mut Stack, name: &Name, service: Output<String>) {
        let range = appautoscaling::Target::new()
            .service_namespace("ecs")
            .scalable_dimension("ecs:service:DesiredCount")
            .resource_id(service)
            .min_capacity(2)
            .max_capacity(self.size.pick(4, 10));
        let range = stack.add(&format!("{name}-scaling"), range);
        let cpu =
            appautoscaling::PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification::new(
            )
            .predefined_metric_type("ECSServiceAverageCPUUtilization");
        let tracking = appautoscaling::PolicyTargetTrackingScalingPolicyConfiguration::new()
            .target_value(60)
            .predefined_metric_specification(cpu);
        let policy = appautoscaling::Policy::new()
            .name("cpu")
            .service_namespace(range.service_namespace())
            .scalable_dimension(range.scalable_dimension())
            .resource_id(range.resource_id())
            .policy_type("TargetTrackingScaling")
            .target_tracking_scaling_policy_configuration(tracking);
        stack.add(&format!("{name}-scaling-cpu"), policy);
    }
}
