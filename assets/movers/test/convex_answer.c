/* Answers convex_game.py with the contacts of each frame, and logs it to the file named. */
#include <stdlib.h>

#include "../convex_mover.c"

enum { MAX_SHAPES = 256 };

static double read_number(void) {
    double number;
    if (scanf("%lf", &number) != 1) exit(feof(stdin) ? 0 : 2);
    return number;
}

static Vector read_vector(void) {
    double x = read_number();
    return (Vector){x, read_number()};
}

int main(int argc, char **argv) {
    FILE *file = argc > 1 ? fopen(argv[1], "w") : NULL;
    while (file) {
        Shape shapes[MAX_SHAPES];
        Contact contacts[MAX_SHAPES];
        Vector motion = read_vector();
        int count = (int)read_number();
        if (count < 1 || count > MAX_SHAPES) break;
        for (Shape *b = shapes; b < shapes + count; b++) {
            b->r = read_number();
            b->one_way = read_vector();
            b->move = read_vector();
            b->count = (int)read_number();
            for (int index = 0; index < b->count; index++) b->points[index] = read_vector();
        }
        Shape end = shapes[0];
        int found = move(&end, motion.x, motion.y, shapes + 1, count - 1, contacts);
        log_frame(file, shapes[0], motion.x, motion.y, shapes + 1, count - 1, end);
        printf("[");
        for (const Contact *c = contacts; c < contacts + found; c++)
            printf("%s[%d,%.17g,%.17g]", c > contacts ? "," : "", c->solid, c->normal.x, c->normal.y);
        puts("]");
    }
    return 2;
}
