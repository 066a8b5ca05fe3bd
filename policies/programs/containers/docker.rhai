//! docker: plain reads of the local daemon are queries; removing volumes destroys data.
//! programs: docker podman nerdctl
//! inert: --help --version -v help
//> trusted  docker ps -a --format '{{.Names}} {{.Ports}}'
//> trusted  docker logs --since 10m -n 50 web
//> trusted  podman image ls -q
//> trusted  nerdctl version
//> trusted  docker inspect -f '{{.State.Health.Status}}' web
//> trusted  docker network inspect bridge
//> trusted  docker top web
//> trusted  docker service ls
//> allow    docker volume prune --help
//> never    docker logs -f web
//> never    docker -H ssh://example.com ps
//> never    docker inspect web
//> never    docker build -t app .
//> never    docker run --rm app --help
//> never    docker rm -f web
//> never    docker exec db psql -c 'select 1'
//> never    docker inspect -f '{{.State.Status}}{{.Config.Env}}' web
//> never    docker top web e
//> ask      docker exec -it db psql -U app -c 'DROP DATABASE app'
//> ask      docker --context prod volume rm data
//> ask      docker system prune -af --volumes
//> ask      docker service rm web
let top = part.leading("-D|--debug -l|--log-level= -H|--host|-c|--context|--config|--connection|--url=");
if top.has("-H") { opaque("talks to another daemon"); }
let command = top.first;
let rest = top.rest;
if command == "compose" { return delegate("docker-compose", rest); }
if command.among("container image volume network system context buildx builder machine stack service") {
    command += "." + rest.at(0);
    rest = rest.from(1);
}
if rest == ["--help"] && command.among("*.* run build exec ps logs images pull push rm rmi inspect") { return; }
if command.among(`ps images version info port diff system.df system.info context.show container.port container.ps
    buildx.version *.ls *.list`) {
    rest.options(`-a|--all -q|--quiet -s|--size -l|--latest -n|--last= -f|--filter= --format= --no-trunc --digests -v
        --tree`);
    return queries("docker");
}
if command.among("logs container.logs") {
    rest.options("-n|--tail= --since= --until= -t|--timestamps");
    return queries("docker");
}
if command == "stats" && rest.options("--no-stream -a|--all --format= --no-trunc").has("--no-stream") {
    return queries("docker");
}
if command.among("top container.top") && rest.len() == 1 && known(rest[0]) { return queries("docker"); }
if command.among("inspect container.inspect image.inspect network.inspect") {
    let field = rest.options("-f|--format=").value("-f").split().joined("");
    if command == "network.inspect" || field.among(`{{.State.Status}} {{.State.Running}} {{.State.ExitCode}} {{.Id}}
        {{.State.Health.Status}} {{.State.StartedAt}} {{.State.OOMKilled}} {{.RestartCount}} {{.Name}} {{.Created}}
        {{.Config.Image}} {{.Size}} {{.Architecture}} {{json.NetworkSettings.Ports}}`) { return queries("docker"); }
}
opaque(if command.ends_with("inspect") { "prints a container's environment" } else { "runs or changes containers" });
if command.among("exec run container.exec container.run") { return delegate("container:command", rest); }
if rest.among("--help -h --dry-run") { return; }
if command.among("volume.rm volume.remove volume.prune system.reset machine.rm machine.reset")
    || command == "system.prune" && rest.options("-a|--all --volumes -f|--force").has("-a --volumes") {
    hazard("destroy-data");
}
if command.among("stack.rm service.rm") { hazard("destroy-remote"); }
