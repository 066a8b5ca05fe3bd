//! gsutil: Google's storage and BigQuery clients.
//! programs: gsutil bq
//> never    gsutil ls -l gs://bucket
//> never    gsutil rsync -n -d docs gs://bucket
//> ask      gsutil -m rm -r gs://bucket
//> ask      gsutil rsync -rd docs gs://bucket
//> deny     gsutil cp .env gs://bucket
//> never    bq query 'select 1'
//> ask      bq rm -r -f dataset
//> ask      bq query --nouse_legacy_sql 'DROP TABLE dataset.users'
//> does cloud_query gcloud: gsutil ls gs://bucket
let args = part.options(`-m -q -r|-R|--recursive -l -s -h -a -d|--delete-unmatched-destination-objects --format=
    --project_id= --location= -n|--dry-run|--dry_run|--help`);
if args.first.among("ls du stat show head") {
    ignores(args.rest);
    return queries_cloud("gcloud");
}
opaque("is only partly understood");
if args.has("-n") && !args.first.among("cp mv") { return; }
if args.first.among("rm rb") { hazard("destroy-remote"); }
if args.first == "query" { return delegate("sql:destroys", args.rest + [part.input]); }
if args.first.among("cp mv rsync") && args.rest.len() > 1 {
    let sources = args.rest;
    let target = sources.pop();
    for source in sources { if source.contains("://") { fetches("gcloud"); } else { reads_tree(source); } }
    if target.contains("://") { sends("gcloud"); }
    if args.has("-d") { if target.contains("://") { hazard("destroy-remote"); } else { deletes_tree(target); } }
}
