//! What EKS would refuse, some of it only after the ten minutes that a cluster takes.

use utils::{Problem, ToExpr};

use super::EksCluster;
use crate::Cidr;
use crate::aws::region::region_in_arn;

const NOT_PUBLIC: [Cidr; 6] = [
    Cidr::constant([10, 0, 0, 0], 8),
    Cidr::constant([100, 64, 0, 0], 10),
    Cidr::constant([127, 0, 0, 0], 8),
    Cidr::constant([169, 254, 0, 0], 16),
    Cidr::constant([172, 16, 0, 0], 12),
    Cidr::constant([192, 168, 0, 0], 16),
];

impl EksCluster {
    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let minor = self.version.strip_prefix("1.").filter(|minor| minor.len() == 2);
        if !minor.is_some_and(|minor| minor.parse::<u8>().is_ok_and(|minor| minor >= 30)) {
            let problem = Problem::new(format!("`{}` is not a version of EKS", self.version.escape_debug()));
            problems.push(problem.hint("give one in standard support, with no patch number, such as `1.35`"));
        }
        let admin = self.admin_role_arn.to_expr();
        if let Some(arn) = admin.as_str().filter(|arn| region_in_arn(arn, "iam", "role") != Some("")) {
            let problem = Problem::new(format!("`{}` is not the ARN of an IAM role", arn.escape_debug()));
            problems.push(problem.hint("give one like `arn:aws:iam::ACCOUNT:role/NAME`, not a session's"));
        }
        if self.allowed.len() > 40 {
            problems.push(Problem::new("EKS allows at most 40 address ranges").hint("merge some"));
        }
        problems.extend(self.allowed.iter().filter_map(|range| range_problem(*range)));
        problems
    }
}

fn range_problem(range: Cidr) -> Option<Problem> {
    let fault = if range.prefix_len() < 8 {
        "would open the Kubernetes API to the world"
    } else if NOT_PUBLIC.iter().any(|private| private.overlaps(range)) {
        "is not a public range, which EKS refuses"
    } else {
        return None;
    };
    let hint = "list the public addresses of your office or VPN; the VPC always has access";
    Some(Problem::new(format!("`{range}` {fault}")).hint(hint))
}
