//! uuidgen: prints a new identifier.
//> allow    uuidgen -r
//> never    uuidgen --namespace @dns --name example.com --sha1
part.options("-r|--random -t|--time");
prints(any_name());
