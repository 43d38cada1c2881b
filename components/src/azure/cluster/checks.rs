//! What AKS would refuse, often many minutes into a deploy.

use utils::{Problem, Stack};

use super::{Cluster, NodePool, Reach};
use crate::azure::{names, ranges};
use crate::setup::Name;

/// Azure keeps this many addresses of every subnet.
const RESERVED_ADDRESSES: u64 = 5;

impl Cluster<'_> {
    #[track_caller]
    pub(super) fn check(&self, stack: &mut Stack, name: &Name) {
        // The prefix's rule is stricter than the cluster's own.
        names::DNS_PREFIX.check(stack, name.physical());
        let group = self.group.as_ref().logical_name();
        names::check_node_group(stack, group, &format!("{name}-aks"), self.group.location());
        for id in &self.admin_groups {
            names::check_object_id(stack, id);
        }
        for name in self.pools.keys() {
            names::POOL.check(stack, name);
        }
        ranges::check_free(stack, ("the pod range", self.pod_range), &self.subnet.reachable);
        ranges::check_free(stack, ("the service range", self.service_range), &self.subnet.reachable);
        ranges::check_apart(
            stack,
            ("the service range", self.service_range),
            &[("the pod range", self.pod_range)],
        );
        if let Reach::Ranges(allowed) = &self.reach {
            ranges::check_public(stack, allowed);
            ranges::check_count(stack, allowed.len(), 200);
        }
        let pools = self.pools.iter().flat_map(|(name, pool)| pool_faults(name, pool));
        for problem in self.faults().into_iter().chain(self.capacity_faults()).chain(pools) {
            stack.report(problem);
        }
    }

    fn faults(&self) -> Vec<Problem> {
        let mut faults = Vec::new();
        let mut fault = |message: String, hint: &str| faults.push(Problem::new(message).hint(hint));
        let is_number = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit());
        if !self.version.strip_prefix("1.").is_some_and(is_number) {
            let message = format!("`{}` is not a Kubernetes minor version", self.version.escape_debug());
            fault(message, "write it like \"1.36\"; AKS chooses the patch");
        }
        if self.vm_size.to_ascii_lowercase().starts_with("standard_b") {
            let message = format!("system nodes cannot be of the burstable size `{}`", self.vm_size);
            fault(message, "use one like `Standard_D4ds_v5`");
        }
        if self.service_range.prefix_len() <= 12 {
            fault(format!("the service range `{}` is too large", self.service_range), "use a /13 or smaller");
        }
        // The key is not quoted: it may be a private one, pasted by mistake.
        if self.ssh_key.as_ref().is_some_and(|key| !key.starts_with("ssh-rsa AAAA") || key.contains('\n')) {
            let hint = "give the one line of an `id_rsa.pub`; `ssh-keygen -t rsa -b 4096` makes one";
            fault("the SSH key is not an OpenSSH RSA public key".into(), hint);
        }
        if matches!(&self.reach, Reach::Ranges(allowed) if allowed.is_empty()) {
            let hint = "list the ranges that deploy and administer it, or `0.0.0.0/0` for everyone";
            fault("no range may reach the API server, which Azure would take as every range".into(), hint);
        }
        if self.is_private() && self.service_principal.is_some() {
            fault("a private cluster runs as a managed identity".into(), "remove `.service_principal(..)`");
        }
        faults
    }

    /// An upgrade adds one node to each pool.
    fn capacity_faults(&self) -> Vec<Problem> {
        let pools = self.pools.values().map(|pool| u64::from(pool.max));
        let most: u64 = pools.chain([self.system_nodes().into()]).map(|nodes| nodes + 1).sum();
        let limits = [
            ("the subnet", self.subnet.range, self.subnet.range.size().saturating_sub(RESERVED_ADDRESSES)),
            ("the pod range", self.pod_range, self.pod_range.size() / 256),
        ];
        let too_small = limits.into_iter().filter(|(_, _, room)| *room < most);
        too_small
            .map(|(label, range, room)| {
                Problem::new(format!(
                    "{label} `{range}` has room for {room} nodes, and an upgrade may need {most}"
                ))
                .hint("use a larger range, or lower a pool's `max`")
            })
            .collect()
    }
}

fn pool_faults(name: &str, pool: &NodePool) -> Vec<Problem> {
    let mut faults = Vec::new();
    if name == "system" {
        faults
            .push(Problem::new("the cluster already has a pool named `system`").hint("choose another name"));
    }
    if pool.min > pool.max || !(1..=1000).contains(&pool.max) {
        let problem =
            Problem::new(format!("the pool `{name}` cannot scale from {} to {}", pool.min, pool.max));
        faults.push(problem.hint("`max` is 1 to 1000, and at least `min`"));
    }
    for taint in &pool.taints {
        let effect = taint.split_once(':').filter(|(key, _)| !key.is_empty()).map(|(_, effect)| effect);
        if !matches!(effect, Some("NoSchedule" | "PreferNoSchedule" | "NoExecute")) {
            let problem = Problem::new(format!("`{}` is not a taint", taint.escape_debug()));
            faults.push(problem.hint("write `key=value:NoSchedule`, `:PreferNoSchedule` or `:NoExecute`"));
        }
    }
    faults
}
