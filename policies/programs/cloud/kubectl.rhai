//! kubectl: reads fetch from the cluster; deletes destroy; a Secret's data and tokens are secrets.
//! programs: kubectl oc
//! inert: --help -h help
//> allow    kubectl version --client
//> allow    kubectl delete --help
//> never    kubectl -n prod get pods -o wide
//> never    oc get secrets
//> never    kubectl apply -f deploy.yaml
//> never    kubectl delete namespace prod --dry-run=client
//> never    kubectl delete pod web-1
//> never    kubectl exec web -- ls --help
//> ask      kubectl --context prod delete ns prod
//> ask      kubectl delete pods --all
//> ask      kubectl delete -f deploy.yaml
//> ask      kubectl get secret db -ojsonpath='{.data}'
//> ask      kubectl config view --raw
//> ask      kubectl exec db-0 -- psql -c 'drop schema public cascade'
//> ask      kubectl delete pod/web pvc/data
//> ask      kubectl apply --prune --all -f deploy.yaml
//> ask      kubectl replace --force -f db.yaml
let args = part.options(`-n|--namespace= --context= --cluster= -A|--all-namespaces -o|--output= -l|--selector=
    --field-selector= --sort-by= --show-labels --no-headers --ignore-not-found -c|--container= --all-containers --tail=
    --since= -p|--previous --timestamps --request-timeout= --client --short --all --minify --raw|--flatten --template=
    --dry-run=? -h|--help -i|--stdin -t|--tty -f|--filename|-k|--kustomize|--kubeconfig|-s|--server|--token|--as=`);
let verb = args.first;
let kind = args.rest.at(0).to_lower();
if args.has("-f") || args.value("-o").contains("file") { opaque("follows logs, or takes files or another identity"); }
if args.has("-h") {
    // Any other word may name a plugin, which is free to ignore --help.
    if !verb.among("get describe logs apply delete create exec rollout config drain scale") { opaque("runs a plugin"); }
    return;
}
if verb == "version" && args.has("--client") { return; }
if verb == "config" && kind.among("current-context get-contexts get-clusters") { return; }
let shows_data = args.has("--template --raw") || args.has("-o") && !args.value("-o").among("name wide");
let kinds = args.rest.joined(",").to_lower().split(",");
let secrets = kinds.among("secret secrets secret/* secrets/* secrets.* */secrets*");
if verb == "get" && secrets && shows_data || verb == "config" && args.has("--raw")
    || verb == "create" && kind == "token" {
    hazard("reveal-secret");
}
if verb.among("get describe logs top explain events version cluster-info api-resources api-versions") && kind != "dump"
    || (verb + "." + kind).among("rollout.status rollout.history auth.can-i auth.whoami") {
    return fetches("kubernetes");
}
opaque("changes the cluster or runs something in it");
if verb == "exec" { return delegate("container:command", ["pod"] + args.after_dashes); }
if args.has("--dry-run") && args.value("--dry-run") != "none" { return; }
// Deleting a named pod is how it is restarted.
let restart = kind.among("po pod pods pod/* pods/*") && !args.has("--all -A -l")
    && args.rest.all(|word| !word.contains("/") || word.among("po/* pod/* pods/*"));
if verb == "delete" && !restart || verb == "drain" || verb == "apply" && part.args.among("--prune --prune=true")
    || verb == "replace" && part.args.among("--force --force=true") {
    hazard("destroy-remote");
}
