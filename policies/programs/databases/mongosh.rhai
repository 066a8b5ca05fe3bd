//! mongosh: runs JavaScript against a database.
//! programs: mongosh mongo
//! inert: --help --version
//> never    mongosh --eval 'db.notes.find({ text: "db.dropDatabase()" })'
//> never    mongosh --eval 'db.users.deleteMany({ id: 1 })'
//> ask      mongosh app --quiet --eval 'db.dropDatabase()'
//> ask      mongo app --eval 'db.users.deleteMany( {} )'
opaque("runs JavaScript against a database");
for code in part.options("--eval=").values("--eval") + [part.input] {
    let packed = code.unquoted().split().joined("");
    if packed.among("*.dropDatabase(* *.drop(* *.deleteMany({})* *.deleteMany()* *.remove({})* *.updateMany({},*") {
        hazard("destroy-data");
    }
}
