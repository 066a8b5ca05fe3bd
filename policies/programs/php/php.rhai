//! php: checks syntax, or runs artisan, a vendored tool, a script or inline code.
//! programs: php php8* php7*
//! inert: -v --version -m --ini -h --help
//> allow    php -l src/a.php
//> trusted  php -d memory_limit=-1 vendor/bin/phpunit
//> never    php -d auto_prepend_file=/tmp/x.php vendor/bin/phpunit
//> never    php8.3 -r 'echo 1;'
//> never    php7.4 -S localhost:8000
//> never    php -i
//> ask      php bin/console doctrine:database:drop --force
//> does service localhost:8000: php -S localhost:8000
accepts_env("XDEBUG_MODE APP_ENV=testing APP_ENV=test");
let args = part.leading("-l|--syntax-check -r|--run= -d|--define= -n -S= -i");
for setting in args.values("-d") {
    if !setting.among(`memory_limit=* error_reporting=* display_errors=* xdebug.mode=* pcov.enabled=*
        max_execution_time=* zend.assertions=*`) || setting.contains("\n") || !known(setting) {
        opaque("changes a setting that is not understood");
    }
}
if args.has("-S") { starts_service(args.value("-S")); loads(["."] + args.operands); }
else if args.has("-i") { reads_environment(); }
else if args.has("-r") { delegate("code:inline", [args.value("-r")]); }
else if args.has("-l") { reads(args.operands); }
else if args.first == "" { delegate("code:inline", [part.input]); }
else if args.first.among("artisan */artisan bin/console */bin/console") {
    loads(args.first);
    delegate("artisan", args.rest);
}
else if args.first.among("vendor/bin/* ./vendor/bin/*") { runs(args.operands); }
else { executes(args.first); delegate("task:args", args.rest); }
