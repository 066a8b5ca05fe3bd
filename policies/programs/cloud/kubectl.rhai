//! kubectl: reads are queries and changes are deploys; deletes destroy; a Secret's data and tokens are secrets.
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
//> allow    kubectl config get-contexts prod
//> does cloud_query kubernetes: kubectl logs -f web
//> does deploy prod: kubectl --context prod apply -f deploy.yaml
//> does load deploy.yaml: kubectl apply -f deploy.yaml
//> does service: kubectl port-forward svc/web 8080:80
//> does list web: kubectl exec web -- ls /app
//> ask      kubectl delete ns prod --dry-run=false
//> never    kubectl apply -f k8s/secret.yaml
let spec = `-n|--namespace= --context= --cluster= -A|--all-namespaces -o|--output= -l|--selector= --field-selector=
    --sort-by= --show-labels --no-headers --ignore-not-found -c|--container= --all-containers --tail= --since=
    -p|--previous --timestamps --request-timeout= --client --short --all --minify --raw|--flatten --template=
    --dry-run=? -h|--help -i|--stdin -t|--tty -R|--recursive --server-side --wait=? --timeout= -k|--kustomize=
    --kubeconfig|-s|--server|--token|--as= `;
let verb = part.leading(spec + "-f|--filename=").first;
let args = part.options(spec + if verb == "logs" { "-f|--follow" } else { "-f|--filename=" });
let kind = args.rest.at(0).to_lower();
let files = args.values("--filename");
ignores(args.before_dashes.from(1));
if args.has("--kubeconfig") { opaque("names a server or an identity of its own"); }
if args.has("-k") || !files.is_empty() && verb != "apply" || args.value("-o").contains("file") {
    opaque("takes its objects or its template from a file");
}
if args.has("-h") {
    // Any other word may name a plugin, which is free to ignore --help.
    if verb.among("get describe logs apply delete create exec rollout config drain scale") { return; }
    return opaque("may run a plugin");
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
let command = verb + "." + kind;
if verb.among("get describe logs top explain events version cluster-info api-resources api-versions") && kind != "dump"
    || command.among("rollout.status rollout.history auth.can-i auth.whoami") {
    return queries_cloud("kubernetes");
}
let cluster = args.values("--context") + args.values("--cluster");
if verb == "exec" {
    // Naming the pod does not tell a rule which cluster it is in.
    if !cluster.is_empty() || args.before_dashes.len() != 2 { opaque("is only partly understood"); }
    return delegate("container:command", [args.rest.at(0)] + args.after_dashes);
}
if verb != "apply" || kind != "" { opaque("is only partly understood"); }
if verb.among("port-forward proxy") { starts_service(part.name + " " + verb); }
for file in if verb == "apply" { files } else { [] } {
    for path in file.split(",") { if path.contains("://") { fetches(path); } else if path != "-" { loads(path); } }
}
if args.has("--dry-run") && !args.value("--dry-run").among("none false") { return queries_cloud("kubernetes"); }
if verb.among(`apply create delete replace patch edit set scale autoscale rollout run expose label annotate taint
    cordon uncordon drain new-app start-build`) { deploys(cluster); }
// Deleting a named pod is how it is restarted.
let restart = kind.among("po pod pods pod/* pods/*") && !args.has("--all -A -l")
    && args.rest.all(|word| !word.contains("/") || word.among("po/* pod/* pods/*"));
if verb == "delete" && !restart || verb == "drain" || verb == "apply" && part.args.among("--prune --prune=true")
    || verb == "replace" && part.args.among("--force --force=true") {
    hazard("destroy-remote");
}
