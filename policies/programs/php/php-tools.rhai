//! phpunit, pest, phpstan, psalm, phpcs, phpcbf, php-cs-fixer, pint: test, lint and format PHP.
//! programs: phpunit pest phpstan psalm phpcs phpcbf php-cs-fixer pint
//> trusted  vendor/bin/phpunit --filter Parser --testdox tests
//> never    phpunit --bootstrap /tmp/x.php
//> never    phpunit -d auto_prepend_file=x
//> trusted  pest --parallel
//> trusted  phpstan analyse --memory-limit=1G -l 8 src
//> never    phpstan analyse --pro
//> trusted  psalm --no-cache
//> never    psalm --plugin=/tmp/x.php
//> trusted  phpcs --standard=PSR12 src
//> trusted  phpcbf src
//> trusted  php-cs-fixer fix --dry-run --diff
//> never    php-cs-fixer self-update
//> trusted  pint --dirty
//> never    pint /opt/other
//> trusted  phpunit --display-notices --fail-on-warning --do-not-cache-result
//> does write edit src/main.rs: pint src/main.rs
//> does service: phpstan analyse --pro
accepts_env("XDEBUG_MODE APP_ENV=testing APP_ENV=test PHP_CS_FIXER_IGNORE_ENV");
let common = "-v|--verbose -q|--quiet --ansi --no-ansi --no-progress --no-interaction -V|--version -h|--help ";
if part.args.among("--watch --pro") { starts_service(part.name); }
switch part.name {
    "phpunit" | "pest" => {
        let args = part.options(common + `--filter= --testsuite= --group= --exclude-group= --testdox --colors=? --debug
            --stop-on-failure --stop-on-error --stop-on-defect --bail --order-by= --no-coverage --coverage --min=
            --coverage-text=?write --coverage-html=write --coverage-clover=write --log-junit=write -p|--parallel
            --processes= --compact --dirty --profile --display-warnings --display-deprecations --display-skipped
            -c|--configuration=load --bootstrap=load --list-tests --list-groups --list-suites --stop-on-warning
            --display-notices --display-errors --display-incomplete --display-phpunit-deprecations --display-all-issues
            --fail-on-warning --fail-on-risky --fail-on-deprecation --fail-on-skipped --do-not-cache-result
            --no-extensions --no-logging --no-results --no-output --random-order-seed= --exclude-filter=`);
        loads(args.operands);
        task(if args.has("--list-tests --list-groups --list-suites -V -h") { "build" } else { "test" });
    }
    "phpstan" | "psalm" => {
        let args = part.options(common + `-c|--configuration|--config=load -l|--level= --memory-limit= --error-format=
            --output-format= --show-info=? --no-cache --threads= --debug --diff --no-diff --stats`);
        loads(args.operands);
        task("lint");
    }
    "phpcs" | "phpcbf" => {
        let args = part.options(common + `-n -p -s -w --colors --no-colors --standard=? --extensions=? --ignore=?
            --sniffs=? --exclude=? --parallel=? --report=? --report-width=? --severity=? --warning-severity=?
            --error-severity=? --no-cache`);
        // A standard or a report can be a path to PHP code.
        for names in args.values("--standard") + args.values("--report") { loads(names.split(",")); }
        if part.name == "phpcbf" { edits(args.operands); } else { reads(args.operands); }
        task("lint");
    }
    _ => {
        let args = part.options(common + `--test --dirty --dry-run --diff=? --config=load --preset= --rules= --format=
            --allow-risky= --using-cache= --parallel --bail --path-mode= --show-progress= --stop-on-violation`);
        let fixer = part.name == "php-cs-fixer";
        if fixer && args.first != "" && !args.first.among("fix check") {
            opaque("has a subcommand that is not understood");
            return;
        }
        if args.values("--config").among("*://*") { opaque("downloads its settings"); }
        edits(if fixer { args.rest } else { args.operands });
        task("format");
    }
}
