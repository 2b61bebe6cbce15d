fn main() {
    boardgen_page::serve(|request| boardgen::page::search(request, &mut boardgen_page::Page));
}
