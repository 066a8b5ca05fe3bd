//! helm: linting and rendering are local tasks; uninstalling destroys a release.
//! programs: helm kustomize
//! inert: --help -h version
//> trusted  helm lint charts/app --strict -f values.yaml
//> trusted  helm template app ./docs --set image.tag=1
//> allow    helm version --short
//> never    helm template app stable/app
//> never    helm template ./docs --post-renderer ./x
//> never    helm list -A
//> never    helm upgrade --install app ./chart
//> never    helm uninstall app --dry-run
//> ask      helm -n prod uninstall app
//> trusted  kustomize build docs
//> never    kustomize build https://example.com/repo
//> never    kustomize build --enable-exec docs
//> never    helm template app ./docs --dry-run=server
//> never    helm template stable/app -a ./docs
//> trusted  helm template app ./docs --skip-tests --output-dir /tmp/out
//> does cloud_query kubernetes: helm status app
//> does deploy prod: helm upgrade --install app ./chart --kube-context prod
//> does publish: helm push app.tgz oci://example.com/charts
//> does fetch example.com: kustomize build https://example.com/repo
let args = part.options(`-n|--namespace= --kube-context= -f|--values= --set|--set-string|--set-json= --strict --quiet
    --debug --with-subcharts -s|--show-only= --include-crds --kube-version= -A|--all-namespaces -a|--all -o|--output=
    --output-dir= --api-versions= --skip-tests --no-hooks --skip-crds --release-name --short --dry-run=? -h|--help`);
let command = part.name + "." + args.first;
if args.first == "version" { return; }
if command.among("helm.lint helm.template kustomize.build") {
    // Here -a takes a value.
    if args.has("-a") { opaque("has the option -a, which is not understood"); }
    if args.value("--dry-run") == "server" || part.args.among("--validate") { queries_cloud("kubernetes"); }
    let sources = if command == "helm.template" && args.rest.len() == 2 { args.rest.from(1) } else { args.rest };
    if sources.len() < args.rest.len() { ignores(args.rest[0]); }
    for source in sources {
        if command != "helm.lint" && !exists(source) {
            fetches(if source.contains("://") { source } else { any_text() });
            opaque("may download what it renders");
        }
        loads(source);
    }
    for list in args.values("-f") {
        if list.contains(":") {
            fetches(list);
            opaque("may download values");
        }
        reads(list.split(","));
    }
    for path in args.values("-o") + args.values("--output-dir") { writes_tree(path); }
    return task(if args.first == "lint" { "lint" } else { "build" });
}
if command.among("helm.list helm.ls helm.status helm.history") {
    ignores(args.rest);
    return queries_cloud("kubernetes");
}
opaque("is only partly understood");
if args.has("-h") || args.has("--dry-run") && !args.value("--dry-run").among("none false") { return; }
let removes = command.among("helm.uninstall helm.delete helm.del helm.un");
if removes { hazard("destroy-remote"); }
if removes || command.among("helm.install helm.upgrade helm.rollback helm.test") {
    deploys(args.value("--kube-context"));
}
if command == "helm.push" { publishes(args.rest.at(1)); }
