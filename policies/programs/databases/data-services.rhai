//! data-services: clients of clusters, queues and databases, and migration tools. Only their disasters are named.
//! programs: kind minikube k3d argocd turso kafka-topics kafka-topics.sh flyway liquibase diesel sqlx cqlsh sqlcmd
//> ask      kind delete cluster
//> ask      minikube delete --all
//> never    minikube image rm app
//> ask      argocd app delete shop --yes
//> never    argocd app delete --help
//> ask      turso db destroy app
//> ask      kafka-topics.sh --bootstrap-server broker:9092 --delete --topic orders
//> ask      flyway -url=jdbc:postgresql://db/app clean
//> never    flyway info
//> ask      diesel database reset
//> ask      cqlsh -e 'DROP KEYSPACE app'
//> ask      sqlcmd -S db -Q 'DROP DATABASE app'
//> never    sqlcmd -S db -Q 'SELECT 1'
opaque("works on a cluster or a database");
if part.args.among("--help --dry-run") { return; }
if part.name.among("cqlsh sqlcmd") {
    let args = part.options(if part.name == "cqlsh" { "-e|--execute=" } else { "-Q|-q|--query=" });
    return delegate("sql:destroys", args.values(if part.name == "cqlsh" { "-e" } else { "-Q" }) + [part.input]);
}
let destroys = switch part.name {
    "argocd" | "turso" => "delete destroy",
    "flyway" => "clean",
    "liquibase" => "dropAll drop-all",
    "diesel" | "sqlx" => "drop reset",
    _ => "delete --delete",
};
if part.args.among(destroys) && !part.args.among("add generate image cache") { hazard("destroy-data"); }
