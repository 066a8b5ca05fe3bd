//! js-database: schema tools. Generating a client is a build; dropping or resetting a database destroys data.
//! programs: prisma drizzle-kit knex sequelize sequelize-cli typeorm
//> trusted  prisma generate --schema prisma/schema.prisma
//> trusted  prisma validate
//> never    prisma migrate deploy
//> never    prisma db push
//> ask      prisma migrate reset --force
//> ask      prisma db push --force-reset
//> ask      prisma db push --accept-data-loss
//> never    prisma migrate reset --help
//> trusted  drizzle-kit check
//> never    drizzle-kit push
//> ask      drizzle-kit push --force
//> ask      drizzle-kit drop
//> ask      knex migrate:rollback --all
//> never    knex migrate:latest
//> ask      sequelize db:drop
//> ask      sequelize-cli db:migrate:undo:all
//> ask      typeorm -d src/db.ts schema:drop
//> does migrate: drizzle-kit push
//> does migrate: prisma migrate deploy
//> does service prisma: prisma studio
let args = part.options(`--schema=load --config=load --no-hints --no-engine --generator= --check --name= -h|--help
    -v|--version --env= --knexfile=load -d|--dataSource=load`);
let command = args.operands.joined(" ");
let destroys = switch part.name {
    "prisma" => args.first == "migrate" && args.rest.at(0) == "reset"
        || part.args.among("--force-reset --accept-data-loss"),
    "drizzle-kit" => args.first == "drop" || args.first.among("push*") && part.args.among("--force"),
    "knex" => args.first == "migrate:rollback" && part.args.among("--all"),
    _ => args.first.among("db:drop db:migrate:undo:all db:seed:undo:all schema:drop"),
};
if destroys && !args.has("--help") { hazard("destroy-data"); }
let builds = part.name == "prisma" && command.among("generate validate format version")
    || part.name == "drizzle-kit" && command == "check"
    || command == "" && args.has("--help --version");
if args.operands.joined(".").among(switch part.name {
    "prisma" => "migrate.dev* migrate.deploy* migrate.reset* migrate.resolve* db.push* db.seed*",
    "drizzle-kit" => "push* migrate*",
    "knex" => "migrate:latest* migrate:up* migrate:down* migrate:rollback* seed:run*",
    "typeorm" => "migration:run* migration:revert* schema:sync* schema:drop*",
    _ => "db:migrate db:migrate.* db:migrate:undo* db:seed* db:create* db:drop*",
}) && !args.has("--help") {
    migrates("");
}
if args.first.among("studio dev") { starts_service(part.name); }
if !builds { return opaque("has a subcommand that is not fully understood"); }
if command == "format" && !args.has("--check") {
    edits(if args.has("--schema") { args.value("--schema") } else { "." });
}
delegate("js:project", []);
task("build");
