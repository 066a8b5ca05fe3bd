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
//> trusted  docker images app
//> trusted  docker port web 80
//> trusted  docker stats --no-stream web
let top = part.leading("-D|--debug -l|--log-level= -H|--host|-c|--context|--connection|--url= --config=");
if top.has("-H --config") { opaque("may talk to another daemon"); }
if top.has("-H") { on_host(top.value("-H")); }
let command = top.first;
let rest = top.rest;
if command == "compose" { return delegate("docker-compose", rest); }
if command.among("container image volume network system context buildx builder machine stack service") {
    command += "." + rest.at(0);
    rest = rest.from(1);
}
if rest == ["--help"] && command.among("*.* run build exec ps logs images pull push rm rmi inspect") {
    return ignores(top.operands);
}
if command.among(`ps images version info port diff system.df system.info context.show container.port container.ps
    buildx.version *.ls *.list`) {
    ignores(rest.options(`-a|--all -q|--quiet -s|--size -l|--latest -n|--last= -f|--filter= --format= --no-trunc
        --digests -v --tree`).operands);
    return queries("docker");
}
if command.among("logs container.logs") {
    ignores(rest.options("-n|--tail= --since= --until= -t|--timestamps").operands);
    return queries("docker");
}
if command == "stats" {
    let args = rest.options("--no-stream -a|--all --format= --no-trunc");
    ignores(args.operands);
    if args.has("--no-stream") { return queries("docker"); }
}
if command.among("top container.top") && rest.len() == 1 && known(rest[0]) {
    ignores(rest);
    return queries("docker");
}
if command.among("inspect container.inspect image.inspect network.inspect") {
    let args = rest.options("-f|--format=");
    ignores(args.operands);
    let field = args.value("-f").split().joined("");
    if command == "network.inspect" || field.among(`{{.State.Status}} {{.State.Running}} {{.State.ExitCode}} {{.Id}}
        {{.State.Health.Status}} {{.State.StartedAt}} {{.State.OOMKilled}} {{.RestartCount}} {{.Name}} {{.Created}}
        {{.Config.Image}} {{.Size}} {{.Architecture}} {{json.NetworkSettings.Ports}}`) { return queries("docker"); }
    return opaque("may print a container's environment");
}
if command.among("run container.run") { opaque("runs an image's entry point, which cannot be seen"); }
if command.among("exec run container.exec container.run") { return delegate("container:command", rest); }
delegate("docker:change", [command] + rest);
