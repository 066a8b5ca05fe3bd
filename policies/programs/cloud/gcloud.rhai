//! gcloud: in Google's and Azure's clients, listing is a query, deleting destroys, and tokens and keys are secrets.
//! programs: gcloud az
//! inert: --version
//> never    gcloud compute instances list --project app
//> never    gcloud projects delete --help
//> never    gcloud run deploy delete
//> ask      gcloud --project app sql instances delete prod -q
//> ask      gcloud storage rm -r gs://bucket
//> ask      gcloud auth print-access-token
//> ask      gcloud secrets versions access latest --secret db
//> deny     gcloud compute ssh web
//> never    az vm list -g prod -o table
//> ask      az group delete -n prod --yes
//> ask      az keyvault secret show --vault-name v -n db
//> ask      az storage account keys list -n store
//> ask      gcloud deploy delivery-pipelines delete app
//> ask      gcloud config config-helper
//> ask      az storage remove -c site --recursive
//> ask      gcloud firestore bulk-delete --collection-ids=users
//> ask      az redis list-keys -n cache
//> ask      az ad sp create-for-rbac
//> does cloud_query az: az vm list
//> does deploy gcloud: gcloud run deploy web
let args = part.options(`--project= --region= --zone= --location= --format= --filter= --limit= --sort-by= --freshness=
    -q|--quiet -g|--resource-group= -n|--name= -o|--output= --query= --subscription= -h|--help|--dry-run|--dryrun`);
if args.has("-h") { return opaque("seems only to rehearse or to show help"); }
if part.name == "gcloud" && args.first == "storage" && args.rest.at(0).among("cp mv rm rsync") {
    return delegate("gsutil", part.args.from(part.args.index_of("storage") + 1));
}
// Groups come first, then one verb, then names, which may look like verbs.
let changes = `delete delete-* bulk-delete purge destroy create update set add* remove* deploy submit execute invoke
    start stop restart reset publish up cancel suspend resume resize patch enable disable restore rollback upgrade`;
let path = "";
let verb = "";
for word in args.operands {
    path += "." + word;
    if path == ".deploy" { continue; }
    if word.among("list show describe read ls get-value ssh scp access print-* get-* call " + changes) {
        verb = word;
        break;
    }
}
if verb.among("delete delete-* bulk-delete purge destroy") && args.first != "config" || path == ".storage.remove" {
    hazard("destroy-remote");
}
if verb == "ssh" { hazard("ssh"); }
if path.among(`*.print-*-token *.versions.access *.get-access-token *.secret.show *storage*.keys.list
    *cosmosdb.keys.list *.credential.show .config.config-helper* *.list-keys* *storage*.show-connection-string
    .ad.sp.create-for-rbac* .ad.*.credential.reset`) {
    hazard("reveal-secret");
}
if verb.among("list show describe read ls get-value get-iam-policy")
    && !path.among("*appsettings* *connection-string*") {
    ignores(args.operands);
    return queries_cloud(part.name);
}
// These groups change the client's own settings.
if verb.among(changes) && !path.among(".config.* .auth.* .components.* .account.set .extension.* *emulators.*") {
    deploys(part.name);
}
opaque("is only partly understood");
