//! docker-compose: listing and logs are queries; taking volumes down destroys data.
//! programs: docker-compose podman-compose
//! inert: --help --version version
//> trusted  docker compose --profile dev logs --tail=10 web
//> trusted  docker-compose -f compose.dev.yml ps -a
//> trusted  docker compose config -q
//> trusted  docker compose top
//> trusted  docker compose logs --index 1 web
//> never    docker compose config
//> never    docker compose logs -f
//> never    docker compose up -d
//> never    podman-compose down
//> never    docker compose --dry-run down -v
//> ask      docker compose -p app down --volumes --remove-orphans
//> ask      docker compose exec -T cache redis-cli flushall
let top = part.leading(`-f|--file=load -p|--project-name= --profile= --project-directory=load --env-file= --ansi=
    --progress= --dry-run`);
if top.has("--env-file") || top.values("-f").among("- *:*") { opaque("takes its configuration from elsewhere"); }
if top.rest == ["--help"] { return; }
switch top.first {
    "ps" | "ls" | "images" | "port" | "top" | "version" => {
        top.rest.options("-a|--all -q|--quiet --format= --filter= --status= --services --no-trunc --short");
    }
    "logs" => { top.rest.options("-n|--tail= --since= --until= -t|--timestamps --no-color --no-log-prefix --index="); }
    "config" => {
        let args = top.rest.options("-q|--quiet|--services|--volumes|--profiles|--images");
        if !args.has("-q") { opaque("prints the services' environments"); }
    }
    "exec" | "run" => {
        opaque("runs a command in a container");
        return delegate("container:command", top.rest);
    }
    _ => {
        let args = top.rest.options("-v|--volumes -t|--timeout= --rmi= --dry-run|--help");
        if top.first.among("down rm") && args.has("-v") && !args.has("--dry-run") && !top.has("--dry-run") {
            hazard("destroy-data");
        }
        return opaque("runs or changes containers");
    }
}
loads(".");
queries("docker");
