/* The robust mover, in floats. A box is placed by its lowest corner.
 *
 *   Box solids[2] = {{.low = {0, 64}, .size = {96, 16}}, {{0, 32}, {48, 4}, .one_way = {0, -1}, .move = {1.5f, 0}}};
 *   Contact contacts[2];
 *   int found = move(&player, dx, dy, solids, 2, contacts), on_ground = 0;
 *   for (int index = 0; index < found; index++) on_ground |= contacts[index].normal[1] == -DOWN;
 *
 * Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { DOWN = 1 }; /* 1 if y grows downward, and -1 if it grows upward. */
static const float SHALLOW = 0.05f; /* The deepest overlap that is pushed out, as a share of the box's smaller side. */
/* A face is an axis, and the sign of its outward normal. */
static const int FACES[4][2] = {{1, -1}, {1, 1}, {0, -1}, {0, 1}};

typedef struct {
    float low[2], size[2];
    int one_way[2]; /* For a solid, the outward normal of its only solid face, or zeros. */
    float move[2];  /* For a solid, its own move in this frame. */
} Box;

typedef struct {
    int solid;     /* An index into the solids. */
    int normal[2]; /* It points out of the solid. */
} Contact;

/* An overlap of up to 3 steps of a float is only a touch. */
static float slack_for(Box a) {
    float largest = 1;
    for (int axis = 0; axis < 2; axis++)
        largest = fmaxf(largest, fmaxf(fabsf(a.low[axis]), fabsf(a.low[axis] + a.size[axis])));
    return 3 * (nextafterf(largest, INFINITY) - largest);
}

/* How far the box is outside a face of `b`. It is negative behind that face. */
static float gap(Box a, Box b, int axis, int side) {
    return side < 0 ? b.low[axis] - (a.low[axis] + a.size[axis]) : a.low[axis] - (b.low[axis] + b.size[axis]);
}

/* Where the box's corner is on this axis when it lies against a face of `b`. */
static float flush(Box a, Box b, int axis, int side) {
    return side < 0 ? b.low[axis] - a.size[axis] : b.low[axis] + b.size[axis];
}

static bool overlaps_on(Box a, Box b, int axis, float slack) {
    return gap(a, b, axis, -1) < -slack && gap(a, b, axis, 1) < -slack;
}

static bool overlaps(Box a, Box b, float slack) {
    return overlaps_on(a, b, 0, slack) && overlaps_on(a, b, 1, slack);
}

static bool is_one_way(Box b) {
    return b.one_way[0] || b.one_way[1];
}

/* Whether this face is solid, and the box is outside it. */
static bool is_outside(Box a, Box b, int axis, int side, float slack) {
    return (!is_one_way(b) || b.one_way[axis] == side) && gap(a, b, axis, side) >= -slack;
}

/* Whether the box is outside this face, and in line with it. */
static bool is_facing(Box a, Box b, int axis, int side, float slack) {
    return overlaps_on(a, b, 1 - axis, slack) && is_outside(a, b, axis, side, 2 * slack);
}

static bool touches(Box a, Box b, int axis, int side, float slack) {
    return gap(a, b, axis, side) <= slack && is_facing(a, b, axis, side, slack);
}

static Box moved(Box b, float dx, float dy) {
    b.low[0] += dx;
    b.low[1] += dy;
    return b;
}

static Box at_end(Box b) {
    return moved(b, b.move[0], b.move[1]);
}

/* Whether a neighbour within `crack` of this face covers the part that the box is flush with. */
static bool is_hidden(Box a, Box b, int axis, int side, const Box *solids, int count, float crack) {
    float slack = slack_for(a);
    int across = 1 - axis;
    float low = fmaxf(a.low[across], b.low[across]);
    float high = fminf(a.low[across] + a.size[across], b.low[across] + b.size[across]);
    for (int index = 0; index < count; index++) {
        Box other = solids[index];
        bool covers = other.low[across] <= low + slack && other.low[across] + other.size[across] >= high - slack;
        if (covers && !is_one_way(other) && overlaps(a, other, slack) && gap(other, b, axis, side) <= crack) return true;
    }
    return false;
}

/* Puts the box flush with each solid that it is a little inside. A deeper one will not block it. */
static Box push_out(Box start, const Box *solids, int count) {
    float slack = slack_for(start);
    float shallow = SHALLOW * fminf(start.size[0], start.size[1]) + slack;
    Box a = start;
    for (int index = 0; index < count; index++) {
        Box b = solids[index], best = a;
        if (is_one_way(b) || !overlaps(a, b, slack)) continue;
        float least = shallow;
        for (int face = 0; face < 4; face++) {
            int axis = FACES[face][0], side = FACES[face][1];
            float depth = -gap(a, b, axis, side);
            Box out = a;
            out.low[axis] = flush(a, b, axis, side);
            if (depth < least && !is_hidden(out, b, axis, side, solids, count, shallow)) {
                best = out;
                least = depth;
            }
        }
        a = best;
    }
    /* With no room to come out, it stays where it was. */
    for (int index = 0; index < count; index++) {
        if (!overlaps(a, solids[index], slack)) continue;
        for (int face = 0; face < 4; face++)
            if (is_outside(start, solids[index], FACES[face][0], FACES[face][1], slack)) return start;
    }
    return a;
}

/* The solid that the box stands on. Of several, it is the one that ends highest, and then the first. */
static const Box *find_floor(Box a, const Box *solids, int count) {
    float slack = slack_for(a);
    const Box *floor = NULL;
    for (const Box *b = solids; b < solids + count; b++)
        if (touches(a, *b, 1, -DOWN, slack) && (!floor || b->move[1] * DOWN < floor->move[1] * DOWN)) floor = b;
    return floor;
}

/* Moves the solids on x and then on y. The floor carries the box, and any solid may push or stop it.
 *
 * In a crush the box goes no further than the solid in its way, and the pusher overlaps the box.
 * From then on the pusher does not block it. To detect a crush, test for that overlap.
 */
static Box ride(Box a, const Box *solids, int count) {
    float slack = slack_for(a);
    const Box *floor = find_floor(a, solids, count);
    float goal[2] = {a.low[0], a.low[1]};
    if (floor) {
        goal[0] += floor->move[0];
        goal[1] = flush(a, at_end(*floor), 1, -DOWN);
    }
    for (int axis = 0; axis < 2; axis++) {
        float low = -INFINITY, high = INFINITY; /* The room that the solids leave for the box's corner. */
        for (int index = 0; index < count; index++) {
            Box b = solids[index], before = axis == 0 ? b : moved(b, b.move[0], 0);
            if (is_facing(a, before, axis, 1, slack)) low = fmaxf(low, flush(a, at_end(b), axis, 1));
            else if (is_facing(a, before, axis, -1, slack)) high = fminf(high, flush(a, at_end(b), axis, -1));
        }
        if (low <= high) a.low[axis] = fminf(fmaxf(goal[axis], low), high);
        else a.low[axis] = fminf(fmaxf(a.low[axis], high), low); /* A crush. */
    }
    return a;
}

/* When it is this solid's turn to block the move, or infinity for never. `face` is set to the axis. */
static float sweep(Box a, const float rest[2], Box b, float slack, int *face) {
    float sink = -INFINITY, leave = INFINITY;
    float firm[2] = {-INFINITY, -INFINITY};
    *face = 0;
    for (int axis = 0; axis < 2; axis++) {
        int side = rest[axis] > 0 ? -1 : 1;
        float speed = fabsf(rest[axis]);
        if (speed > 0) {
            /* When the box gets deeper than the slack on this axis, and when it no longer is. */
            float near_gap = gap(a, b, axis, side), far_gap = -gap(a, b, axis, -side);
            leave = fminf(leave, (far_gap - slack) / speed);
            firm[axis] = (near_gap + 2 * slack) / speed;
            if ((near_gap + slack) / speed >= sink) {
                sink = (near_gap + slack) / speed;
                *face = axis;
            }
        } else if (!overlaps_on(a, b, axis, slack)) {
            return INFINITY;
        }
    }
    int side = rest[*face] > 0 ? -1 : 1;
    float speed = fabsf(rest[*face]);
    bool reaches = speed > 0 && sink < leave && gap(a, b, *face, side) < speed;
    if (!reaches || !is_outside(a, b, *face, side, 2 * slack)) return INFINITY;
    /* A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first. */
    return fmaxf(sink, firm[1 - *face]);
}

/* Sweeps the box by (dx, dy) among the solids where they end, and slides it along what it hits. */
static Box slide(Box a, float dx, float dy, const Box *solids, int count) {
    float slack = slack_for(a);
    float rest[2] = {dx, dy};
    for (int pass = 0; pass < 2; pass++) { /* Each hit blocks one axis. */
        float first_turn = INFINITY;
        const Box *hit = NULL;
        int axis = 0, face;
        for (const Box *b = solids; b < solids + count; b++) {
            float turn = sweep(a, rest, at_end(*b), slack, &face);
            if (turn < first_turn) {
                first_turn = turn;
                hit = b;
                axis = face;
            }
        }
        if (!hit) break;
        int side = rest[axis] > 0 ? -1 : 1, across = 1 - axis;
        float time = fmaxf(gap(a, at_end(*hit), axis, side), 0) / fabsf(rest[axis]);
        a.low[across] += rest[across] * time;
        a.low[axis] = flush(a, at_end(*hit), axis, side);
        rest[across] *= 1 - time;
        rest[axis] = 0;
    }
    return moved(a, rest[0], rest[1]);
}

/* The faces that the box touches where the solids end, except those that (dx, dy) leads away from. */
static int find_contacts(Box a, float dx, float dy, const Box *solids, int count, Contact *contacts) {
    float slack = slack_for(a);
    int found = 0;
    for (int index = 0; index < count; index++) {
        for (int face = 0; face < 4; face++) {
            int axis = FACES[face][0], side = FACES[face][1];
            if ((axis == 0 ? dx : dy) * side <= 0 && touches(a, at_end(solids[index]), axis, side, slack)) {
                Contact contact = {index, {axis == 0 ? side : 0, axis == 1 ? side : 0}};
                contacts[found++] = contact;
                break;
            }
        }
    }
    return found;
}

/* Moves box `a` by (dx, dy) for one frame, and returns how many contacts it has. `contacts` needs room for `count`. */
int move(Box *a, float dx, float dy, const Box *solids, int count, Contact *contacts) {
    *a = push_out(*a, solids, count);
    *a = ride(*a, solids, count);
    *a = slide(*a, dx, dy, solids, count);
    return find_contacts(*a, dx, dy, solids, count, contacts);
}

static void log_box(FILE *file, const char *before, Box b) {
    fprintf(file, "%s{\"x\":%.9g,\"y\":%.9g,\"w\":%.9g,\"h\":%.9g", before, b.low[0], b.low[1], b.size[0], b.size[1]);
    if (is_one_way(b)) fprintf(file, ",\"one_way\":[%d,%d]", b.one_way[0], b.one_way[1]);
    if (b.move[0] != 0 || b.move[1] != 0) fprintf(file, ",\"move\":[%.9g,%.9g]", b.move[0], b.move[1]);
    fputc('}', file);
}

/* Writes one frame for `sweeplab check`. `a` and the solids are where they were as it began. */
void log_frame(FILE *file, Box a, float dx, float dy, const Box *solids, int count, Box end) {
    fprintf(file, "{\"lab\":\"boxes\",\"y_down\":%s,\"response\":\"slide\"", DOWN > 0 ? "true" : "false");
    log_box(file, ",\"a\":", a);
    fprintf(file, ",\"move\":[%.9g,%.9g],\"obstacles\":[", dx, dy);
    for (int index = 0; index < count; index++) log_box(file, index ? "," : "", solids[index]);
    fprintf(file, "],\"claimed\":{\"end\":[%.9g,%.9g]}}\n", end.low[0], end.low[1]);
}
