//! What ECS and the load balancer would refuse, or accept and then fail to run.

use utils::{Problem, ToExpr};

use super::FargateService;
use crate::aws::region::{Region, region_in_arn};
use crate::guards::has_secret;

impl FargateService {
    pub(super) fn problems(&self, region: &Region) -> Vec<Problem> {
        let (cpu, memory) = self.task_size();
        let mut problems = Vec::from_iter(size_problem(cpu, memory));
        if self.port < 1024 {
            let problem =
                Problem::new(format!("a container that is not root cannot listen on port {}", self.port));
            problems
                .push(problem.hint("use a port from 1024 up; the load balancer still listens on 80 or 443"));
        }
        let path = &self.health_path;
        if !path.starts_with('/') || path.len() > 1024 || !path.chars().all(|c| c.is_ascii_graphic()) {
            let problem = Problem::new(format!("`{}` is not a health check's path", path.escape_debug()));
            problems.push(problem.hint("write one such as `/health`"));
        }
        if self.client_groups.len() > 4 {
            let problem = Problem::new("a service can connect to at most 4 databases");
            problems.push(problem.hint("ECS gives a task 5 security groups, and one is its own"));
        }
        for (name, _) in self.variables.iter().filter(|(_, value)| has_secret(value)) {
            let problem =
                Problem::new(format!("the task definition would show the secret `{name}` in plain text"));
            problems.push(problem.hint("keep it in Secrets Manager, and pass its ARN"));
        }
        let certificate = self.certificate.to_expr();
        problems.extend(certificate.as_str().and_then(|arn| certificate_problem(arn, region)));
        problems
    }
}

/// The memory, in MiB, that Fargate offers with each number of CPU units.
fn memory_choices(cpu: u32) -> Option<Vec<u32>> {
    let gibibytes = |from: u32, to: u32, step| (from..=to).step_by(step).map(|size| size * 1024).collect();
    Some(match cpu {
        256 => vec![512, 1024, 2048],
        512 => gibibytes(1, 4, 1),
        1024 => gibibytes(2, 8, 1),
        2048 => gibibytes(4, 16, 1),
        4096 => gibibytes(8, 30, 1),
        8192 => gibibytes(16, 60, 4),
        16384 => gibibytes(32, 120, 8),
        _ => return None,
    })
}

fn size_problem(cpu: u32, memory: u32) -> Option<Problem> {
    let hint = match memory_choices(cpu) {
        Some(choices) if choices.contains(&memory) => return None,
        Some(choices) => {
            let choices: Vec<_> = choices.iter().map(u32::to_string).collect();
            format!("with that CPU, the memory is one of {}", choices.join(", "))
        }
        None => "the CPU is one of 256, 512, 1024, 2048, 4096, 8192, 16384".to_owned(),
    };
    Some(Problem::new(format!("Fargate has no task of {cpu} CPU units and {memory} MiB")).hint(hint))
}

/// An environment that `extends` another into a second region inherits a certificate that it cannot use.
fn certificate_problem(arn: &str, region: &Region) -> Option<Problem> {
    let ours = region.name();
    let fault = match region_in_arn(arn, "acm", "certificate") {
        Some(its) if its == ours => return None,
        Some(its) => format!("the certificate is in `{its}`, and the load balancer in `{ours}`"),
        None => format!("`{}` is not the ARN of an ACM certificate", arn.escape_debug()),
    };
    let shape = format!("arn:{}:acm:{ours}:ACCOUNT:certificate/ID", region.partition());
    Some(Problem::new(fault).hint(format!("give this stack one like `{shape}`")))
}
