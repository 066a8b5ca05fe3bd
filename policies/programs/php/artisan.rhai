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
loads(".");
if part.args.at(0) == "test" { delegate("pest", part.args.from(1)); return; }
let args = part.options(`--path= --name= --method= --except-vendor --json --pending --env= --ansi --no-ansi -v -q
    --compact --sort= --only-vendor -n|--no-interaction -V|--version -h|--help`);
if args.has("-h -V") { return; }
if args.first.among(`migrate:fresh migrate:refresh migrate:reset db:wipe doctrine:database:drop doctrine:schema:drop
    d:d:d doctrine:fixtures:load`) && !part.args.among("--pretend --dump-sql --append --dry-run") {
    hazard("destroy-data");
}
if args.first != "" && !args.first.among(`list help about route:list event:list schedule:list migrate:status
    config:clear route:clear view:clear debug:router lint:container debug:autowiring`) {
    opaque("does more than test or describe the application");
}
