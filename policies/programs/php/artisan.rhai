//! artisan: the console of a Laravel application, and Symfony's, which works alike.
//> trusted  php artisan test --filter=UserTest --parallel
//> trusted  php artisan route:list --path=api
//> trusted  php artisan migrate:status
//> trusted  php artisan migrate:fresh --help
//> trusted  php artisan route:list --compact
//> never    php artisan migrate
//> never    php artisan tinker
//> never    php artisan config:show database
//> never    ./artisan doctrine:fixtures:load --append
//> ask      php artisan migrate:fresh --seed
//> ask      php artisan --env=production db:wipe
//> ask      ./artisan migrate:reset
//> ask      ./artisan doctrine:fixtures:load -n
//> trusted  php artisan help migrate
//> does migrate: php artisan migrate --force
//> does service: php artisan serve
loads(".");
if part.args.at(0) == "test" { delegate("pest", part.args.from(1)); return; }
let args = part.options(`--path= --name= --method= --except-vendor --json --pending --env= --ansi --no-ansi -v -q
    --compact --sort= --only-vendor -n|--no-interaction -V|--version -h|--help`);
if args.has("-h -V") { ignores(args.operands); return; }
let rehearses = part.args.among("--pretend --dump-sql --dry-run");
let destroys = args.first.among(`migrate:fresh migrate:refresh migrate:reset db:wipe doctrine:database:drop
    doctrine:schema:drop d:d:d doctrine:fixtures:load`);
if destroys && !rehearses && !part.args.among("--append") { hazard("destroy-data"); }
if args.first == "" || args.first.among(`list help about route:list event:list schedule:list migrate:status
    config:clear route:clear view:clear debug:router lint:container debug:autowiring`) {
    ignores(args.rest);
} else if !rehearses && (destroys || args.first.among("migrate migrate:rollback db:seed doctrine:migrations:migrate")) {
    migrates("");
    if args.has("--env --path") { opaque("chooses its own environment or migrations"); }
} else if args.first.among("serve queue:work queue:listen schedule:work horizon octane:start messenger:consume") {
    starts_service(args.first);
    if args.has("--env") { opaque("chooses its own environment"); }
} else {
    opaque("has a command that is not understood");
}
