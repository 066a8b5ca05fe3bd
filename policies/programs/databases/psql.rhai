//! psql: clients of SQL servers. A plain query fetches from the server.
//! programs: psql mysql mariadb clickhouse-client
//! inert: --help --version -V
//> never    psql -h localhost -U app -Atc 'select count(*) from users'
//> never    psql -f schema.sql
//> ask      psql "$DATABASE_URL" -c 'DROP DATABASE production'
//> ask      echo 'drop table users;' | psql app
//> never    mysql -uroot -psecret -e 'show tables' shop
//> ask      mysql -h example.com -p -e "drop database shop"
//> ask      mariadb shop -Nse 'truncate orders'
//> ask      clickhouse-client -q 'DROP TABLE events'
let postgres = part.name == "psql";
let args = part.options(if postgres {
    `-c|--command= -h|--host= -p|--port= -U|--username= -d|--dbname= -A|--no-align -t|--tuples-only -q|--quiet -l|--list
    -x|--expanded -X|--no-psqlrc -w|--no-password --csv -F|--field-separator= -1|--single-transaction`
} else {
    `-e|--execute|-q|--query= -h|--host= -P|--port= -u|--user= -p|--password=? -D|--database= -N|--skip-column-names
    -s|--silent -B|--batch -t|--table -E|--vertical -r|--raw --protocol=`
});
accepts_env("PGHOST PGPORT PGUSER PGDATABASE PGPASSWORD MYSQL_PWD");
let statements = args.values(if postgres { "-c" } else { "-e" }) + [part.input];
// The mysql client runs "system" and its like from the start of any line.
if !postgres && statements.joined(" ").terms().among("system source tee pager edit delimiter") {
    opaque("may run a command");
}
// These name the database and the user.
ignores(args.operands);
fetches(if postgres { "postgres" } else { part.name });
delegate("sql:query", statements);
