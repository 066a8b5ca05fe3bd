//! database-tools: programs that check, dump, restore or drop a whole database.
//! programs: pg_isready pg_dump pg_dumpall pg_restore dropdb dropuser mysqladmin mariadb-admin mysqldump mongorestore
//! inert: --help --version
//> trusted  pg_isready -h localhost -p 5432
//> never    pg_isready -h example.com
//> never    pg_isready -d postgres://example.com/app
//> never    pg_dump --clean app
//> never    pg_dumpall
//> never    mysqldump shop
//> never    pg_restore -d app dump.bin
//> ask      pg_restore --clean -d app dump.bin
//> ask      dropdb --if-exists app
//> ask      dropuser app
//> never    mariadb-admin ping
//> ask      mysqladmin -u root -f drop shop
//> ask      mongorestore --drop dump
//> does migrate: pg_restore -d app dump.bin
if part.name == "pg_isready" {
    let args = part.options("-h|--host= -p|--port= -U|--username= -d|--dbname= -q|--quiet -t|--timeout=");
    // The database's name may be a whole connection string, and the host a list.
    for name in args.values("-d") + args.values("-h") {
        if !known(name) || name.among("*=* *:* *,*") { opaque("may take a connection string"); }
    }
    return fetches(if args.has("-h") { args.value("-h") } else { "localhost" });
}
opaque("is only partly understood");
if part.args.among("--help --dryRun") { return; }
if part.name == "mongorestore" || part.name == "pg_restore" && part.args.among("-d* --dbname*") { migrates(""); }
let destroys = switch part.name {
    "dropdb" | "dropuser" => true,
    "mysqladmin" | "mariadb-admin" => part.args.among("drop"),
    "pg_restore" | "mongorestore" => part.args.among("-c --clean --drop"),
    _ => false,
};
if destroys { hazard("destroy-data"); }
