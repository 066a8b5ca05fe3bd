//! What a program script can say that a command does beyond this machine's files.

use rhai::Dynamic;

use crate::model::{ForgeChange, Location, Operation, Push, PushMode, Request};
use crate::programs::ProgramRun;
use crate::script::{Api, Audience, Outcome, Text, named, strings};
use crate::world::Repo;

impl ProgramRun {
    fn request_all(&mut self, urls: Dynamic, method: &str, operation: fn(Request) -> Operation) -> Outcome<()> {
        self.usage.used(method);
        strings(urls)?.iter().for_each(|url| self.report(operation(Request::new(url, method)), url));
        Ok(())
    }

    /// One effect for each of `subjects`, or one that names nothing.
    fn report_all(&mut self, subjects: Dynamic, operation: fn(String) -> Operation) -> Outcome<()> {
        let mut subjects = strings(subjects)?;
        subjects.resize(subjects.len().max(1), String::new());
        subjects.iter().for_each(|subject| self.report(operation(subject.clone()), subject));
        Ok(())
    }

    fn push(&mut self, remote: &str, refspec: &str, mode: PushMode) {
        self.usage.used(refspec);
        let machine = &self.invocation.resolver.world.machine;
        let repo = self.turn.cwd.as_ref().and_then(|cwd| Repo::around(machine, cwd));
        let reference = repo.as_ref().and_then(|repo| repo.pushed_ref(machine, refspec, &self.invocation.repo_changes));
        let mut push = Push {
            folder: self.here(),
            remote: remote.to_owned(),
            reference: reference.unwrap_or_default(),
            is_default_branch: false,
            mode,
        };
        push.is_default_branch = repo.zip(push.branch()).is_some_and(|(repo, branch)| repo.is_trunk(machine, branch));
        self.report(Operation::Push(push), remote);
    }

    fn go_to(&mut self, location: Location) {
        self.usage.used(location.name());
        (self.turn.location, self.turn.cwd) = (location, None);
    }
}

#[rustfmt::skip]
pub(super) fn define(api: &mut Api<ProgramRun>) {
    api.section("Effects that reach further", Audience::Programs);
    define! { api, "queries(service)",
        "Only reads from the user's own forge, remote or registry.",
        with |run, service: Text| run.report(Operation::Query(service.to_string()), &service) }
    define! { api, "queries_cloud(service)",
        "Only reads from a cloud account or a cluster.",
        with |run, service: Text| run.report(Operation::CloudQuery(service.to_string()), &service) }
    define! { api, "fetches(urls)",
        "Downloads from a URL or host.",
        with |run, urls: Dynamic| run.request_all(urls, "", Operation::Fetch)? }
    define! { api, "fetches(urls, method)",
        "The same, with its HTTP method.",
        with |run, urls: Dynamic, method: Text| run.request_all(urls, &method, Operation::Fetch)? }
    define! { api, "sends(urls)",
        "Sends data to a URL or host.",
        with |run, urls: Dynamic| run.request_all(urls, "", Operation::Send)? }
    define! { api, "sends(urls, method)",
        "The same, with its HTTP method.",
        with |run, urls: Dynamic, method: Text| run.request_all(urls, &method, Operation::Send)? }
    define! { api, "pushes(remote, refspec, action)",
        "Pushes a git refspec, where `\"\"` is the current branch and `*` is several refs. The action is `update`, \
         `force` or `remove`.",
        with |run, remote: Text, refspec: Text, action: Text| run.push(&remote, &refspec, named(&action, "a push's action")?) }
    define! { api, "changes_forge(forge, repository, action)",
        "Changes a repository on a forge; `\"\"` is the current folder's. The action is `open`, `comment`, `edit`, \
         `approve`, `merge`, `release` or `settings`.",
        with |run, forge: Text, repository: Text, action: Text| {
            let (forge, action) = (forge.into(), named(&action, "a change to a forge")?);
            run.report(Operation::ForgeChange(ForgeChange { forge, repository: repository.to_string(), action }), &repository)
        } }
    define! { api, "publishes(registries)",
        "Uploads a package or an image. This and the next five take a word or an array, or `\"\"` where it cannot be told.",
        with |run, registries: Dynamic| run.report_all(registries, Operation::Publish)? }
    define! { api, "deploys(destinations)",
        "Changes what runs on a cluster, in a cloud or at a hosting service.",
        with |run, destinations: Dynamic| run.report_all(destinations, Operation::Deploy)? }
    define! { api, "migrates(databases)",
        "Changes a database's schema, or seeds it.",
        with |run, databases: Dynamic| run.report_all(databases, Operation::Migrate)? }
    define! { api, "adds_dependency(packages)",
        "Downloads a package that no lockfile names, to install or to run it.",
        with |run, packages: Dynamic| run.report_all(packages, Operation::NewDependency)? }
    define! { api, "starts_service(names)",
        "Starts something that keeps running.",
        with |run, names: Dynamic| run.report_all(names, Operation::Service)? }
    define! { api, "signals(processes)",
        "Sends a signal to a process, or stops a service or a container.",
        with |run, processes: Dynamic| run.report_all(processes, Operation::Signal)? }
    define! { api, "on_host(name)",
        "Says that the effects and commands below this line happen on another host.",
        with |run, name: Text| run.go_to(Location::Host(name.into())) }
    define! { api, "in_container(name)",
        "The same for a container, an image or a pod.",
        with |run, name: Text| run.go_to(Location::Container(name.into())) }
}
