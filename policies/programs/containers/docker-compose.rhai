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
//> trusted  docker compose port web 80
//> does service db: docker compose up -d --wait db
//> does signal web: docker compose stop web
//> does publish: docker compose push
//> never    docker compose up test
//> never    docker compose build
//> file     package.json {"scripts":{"build":"docker compose build web"}}
//> trusted  npm run build
let top = part.leading(`-f|--file=load -p|--project-name= --profile= --project-directory=load --env-file= --ansi=
    --progress= --dry-run`);
if top.has("--env-file") || top.values("-f").among("- *:*") { opaque("takes its configuration from elsewhere"); }
if top.rest == ["--help"] { return ignores(top.operands); }
switch top.first {
    "ps" | "ls" | "images" | "port" | "top" | "version" => {
        let args = top.rest.options("-a|--all -q|--quiet --format= --filter= --status= --services --no-trunc --short");
        ignores(args.operands);
    }
    "logs" => {
        let args = top.rest.options("-n|--tail= --since= --until= -t|--timestamps --no-color --no-log-prefix --index=");
        ignores(args.operands);
    }
    "config" => {
        let args = top.rest.options("-q|--quiet|--services|--volumes|--profiles|--images");
        ignores(args.operands);
        if !args.has("-q") { opaque("may print the services' environments"); }
    }
    "exec" | "run" => {
        if top.first == "run" { opaque("runs an image's entry point, which cannot be seen"); }
        loads(".");
        return delegate("container:command", top.rest);
    }
    _ => {
        let args = top.rest.options(`-v|--volumes -t|--timeout= --rmi= --dry-run|--help -d|--detach --build --no-build
            --wait --wait-timeout= --no-deps --force-recreate --no-recreate --remove-orphans -s|--signal=`);
        if args.has("--dry-run") || top.has("--dry-run") { return opaque("seems only to rehearse or to show help"); }
        if top.first.among("down rm") && args.has("-v") { hazard("destroy-data"); }
        if top.first.among("up start restart watch") { starts_service(args.operands); }
        if top.first.among("down stop kill restart pause") { signals(args.operands); }
        if top.first.among("push publish") || top.rest.among("--push") { publishes(""); }
        if top.first == "build" { ignores(args.operands); task("image"); }
        if !top.first.among("up start restart stop kill build") { opaque("is only partly understood"); }
        return loads(".");
    }
}
loads(".");
queries("docker");
