//! migrations: tools that change a database's schema. None is fully understood.
//! programs: dbmate mikro-orm mikro-orm-esm node-pg-migrate db-migrate migrate-mongo graphile-migrate kysely
//! programs: sql-migrate sqitch atlas migrate
//> does migrate: dbmate up
//> does migrate: mikro-orm migration:up
//> never    node-pg-migrate create users
//> never    dbmate drop --help
//> ask      dbmate drop
//> ask      mikro-orm migration:fresh
opaque("is a migration tool that is only partly understood");
if part.args.among("--help -h --dry-run --dump new") { return; }
let destroys = part.args.among("drop reset migration:fresh")
    || part.args.among("schema:drop schema:fresh") && part.args.among("-r --run");
if destroys { hazard("destroy-data"); }
if destroys || part.args.among("up down redo rollback apply deploy revert *:up *:down *:latest *:rollback seed*:run")
    || part.args.among("schema:*") && part.args.among("-r --run")
    || part.name.among("dbmate graphile-migrate") && part.args.among("migrate") {
    migrates("");
}
