fn main() {
    boardgen_page::serve(boardgen::page::answer);
}
