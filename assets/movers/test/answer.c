/* Answers `sweeplab check --task game` with the mover, and logs each frame to the file named. */
#include <string.h>

#include "../mover.c"

enum { MAX_BOXES = 256 };

/* Reads the box whose JSON begins at `text`. */
static Box read_box(const char *text) {
    Box b = {0};
    float normal[2] = {0, 0};
    const char *end = strchr(text, '}'), *one_way = strstr(text, "\"one_way\""), *own_move = strstr(text, "\"move\"");
    sscanf(text, "{\"x\":%f,\"y\":%f,\"w\":%f,\"h\":%f", &b.low[0], &b.low[1], &b.size[0], &b.size[1]);
    if (one_way && one_way < end) sscanf(one_way, "\"one_way\":[%f,%f", &normal[0], &normal[1]);
    if (own_move && own_move < end) sscanf(own_move, "\"move\":[%f,%f", &b.move[0], &b.move[1]);
    for (int axis = 0; axis < 2; axis++) b.one_way[axis] = (int)normal[axis];
    return b;
}

int main(int argc, char **argv) {
    static char line[65536];
    FILE *file = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (!file) return 2;
    while (fgets(line, sizeof line, stdin)) {
        Box boxes[MAX_BOXES] = {0};
        Contact contacts[MAX_BOXES];
        int count = 0;
        for (char *at = line; count < MAX_BOXES && (at = strstr(at + 1, "{\"x\""));) boxes[count++] = read_box(at);
        float dx, dy;
        sscanf(strstr(line, "\"move\""), "\"move\":[%f,%f", &dx, &dy);
        Box end = boxes[0];
        int found = move(&end, dx, dy, boxes + 1, count - 1, contacts);
        log_frame(file, boxes[0], dx, dy, boxes + 1, count - 1, end);
        printf("{\"end\":[%.9g,%.9g],\"contacts\":[", end.low[0], end.low[1]);
        for (const Contact *c = contacts; c < contacts + found; c++)
            printf("%s[%d,%d,%d]", c > contacts ? "," : "", c->solid, c->normal[0], c->normal[1]);
        puts("]}");
    }
    return fclose(file);
}
