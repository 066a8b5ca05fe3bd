//! docker's changes to images, containers and volumes.
//! programs: docker:change
//> does publish ghcr.io: docker push ghcr.io/team/app:1
//> does publish: docker buildx build --push -t team/app .
//> does new_dependency postgres:17: docker pull postgres:17
//> does signal web: docker stop -t 5 web
//> does signal web: docker rm -f web
//> does service web: docker container start web
//> does deploy: docker stack deploy -c stack.yml app
//> never    docker push team/app
//> never    docker kill web
//> never    docker start test
//> file    package.json {"scripts": {"build": "docker build -t app .", "test": "docker buildx build --push ."}}
//> trusted npm run build
//> never   npm test
//> file    package.json {"scripts": {"build": "docker -H ssh://example.com build ."}}
//> never   npm run build
//> file     package.json {"scripts":{"build":"docker build --output ../other ."}}
//> never    npm run build
//> file     package.json {"scripts":{"build":"docker build -o type=local,dest=../other ."}}
//> never    npm run build
let command = part.args[0].split("container.").pop();
let rest = part.args.from(1);
ignores(part.args[0]);
if rest.among("--help -h --dry-run") { return opaque("seems only to rehearse or to show help"); }
if command.among("push image.push") {
    let args = rest.options("-a|--all-tags -q|--quiet --platform=");
    let steps = args.first.split("/");
    ignores(args.first);
    // Without a host in its name, the client's settings choose the registry.
    return publishes(if steps.len() > 1 && steps[0].among("*.* *:* localhost") { steps[0] } else { "" });
}
if command.among("stop kill restart") {
    let names = rest.options("-s|--signal= -t|--time|--timeout=").operands;
    if command == "restart" { starts_service(names); }
    return signals(names);
}
if command.among("build *.build buildx.b") {
    let args = rest.options(`-t|--tag= -f|--file=load --build-arg= --target= --platform= --label= --progress= --no-cache
        --pull --load -q|--quiet --push=? -o|--output|--cache-to= --iidfile|--metadata-file=write
        --secret|--ssh|--build-context|--builder|--allow=`);
    if args.has("--push") || rest.among("*push=true* *type=registry*") { publishes(""); }
    if args.has("--secret") { opaque("gives the build secrets, rights, other folders or another builder"); }
    for output in args.values("-o") {
        if !output.contains("=") { writes_tree(output); continue; }
        for field in output.split(",") {
            if field.starts_with("dest=") { writes_tree(field.sub_string(5)); }
            else if !field.among("type=local type=tar type=oci type=docker type=inline name=* mode=*") {
                opaque("has an output that is not understood");
            }
        }
    }
    if args.operands.among("- *:*") || args.value("-f") == "-" { opaque("builds from its input or from an address"); }
    loads(args.operands);
    // The steps run with the daemon's rights, so this is no routine build.
    return task("image");
}
opaque("is only partly understood");
if command.among("pause rm") {
    let args = rest.options("-f|--force -v|--volumes");
    if command == "pause" || args.has("-f") { signals(args.operands); }
}
if command.among("start machine.start") { starts_service(rest.options("-a -i").operands); }
if command.among("pull image.pull") { adds_dependency(rest.options("-q|--quiet --platform=").operands); }
if command.among("*.bake") {
    if rest.among("--push --push=true *push=true* *type=registry*") { publishes(""); }
    task("build");
}
if command == "manifest" && rest.at(0) == "push" { publishes(""); }
if command.among("stack.deploy stack.up stack.rm service.create service.update service.scale service.rm") {
    deploys("");
}
if command.among("volume.rm volume.remove volume.prune system.reset machine.rm machine.reset")
    || command == "system.prune" && rest.options("-a|--all --volumes -f|--force").has("-a --volumes") {
    hazard("destroy-data");
}
if command.among("stack.rm service.rm") { hazard("destroy-remote"); }
