//! data-services: clients of clusters, queues and databases, and migration tools. None is fully understood.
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
//> does migrate: flyway migrate
//> does migrate: sqlx migrate run
//> does deploy argocd: argocd app sync shop
//> does service kind: kind create cluster
//> does signal minikube: minikube stop
opaque("is only partly understood");
if part.args.among("--help --dry-run") { return; }
if part.name.among("cqlsh sqlcmd") {
    let args = part.options(if part.name == "cqlsh" { "-e|--execute=" } else { "-Q|-q|--query=" });
    return delegate("sql:destroys", args.values(if part.name == "cqlsh" { "-e" } else { "-Q" }) + [part.input]);
}
// "migration run x" becomes ".migration.run.x.".
let path = "." + part.args.joined(".") + ".";
switch part.name {
    "flyway" => if part.args.among("migrate undo clean baseline repair") { migrates(""); },
    "liquibase" => if part.args.among("update* rollback* dropAll drop-all") && !part.args.among("*-sql *SQL") {
        migrates("");
    },
    "diesel" | "sqlx" => if path.among("*.migrat*.run.* *.migrat*.revert.* *.migration.redo.*")
        || part.args.among("setup reset drop") && !part.args.among("add generate") { migrates(""); },
    "argocd" => if part.args.among("sync create set rollback delete") { deploys("argocd"); },
    "kind" | "minikube" | "k3d" => {
        if part.args.among("start tunnel") || path.among("*.create.cluster.* *.cluster.create.*") {
            starts_service(part.name);
        }
        if part.args.among("stop") { signals(part.name); }
    }
}
let destroys = switch part.name {
    "argocd" | "turso" => "delete destroy",
    "flyway" => "clean",
    "liquibase" => "dropAll drop-all",
    "diesel" | "sqlx" => "drop reset",
    _ => "delete --delete",
};
if part.args.among(destroys) && !part.args.among("add generate image cache") { hazard("destroy-data"); }
