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
enum { MAX_STOPS = 64 }; /* The most places on each axis that a push out tries. */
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

typedef struct {
    float turn, time; /* Its turn among the hits, which is infinity for a miss, and when it happens. */
    int axis;
    float stop; /* Where the box's corner stops on that axis. */
} Hit;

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

/* Whether this face is solid, and the box is not firmly past it. */
static bool is_outside(Box a, Box b, int axis, int side, float slack) {
    return (!is_one_way(b) || b.one_way[axis] == side) && gap(a, b, axis, side) >= -2 * slack;
}

static bool touches(Box a, Box b, int axis, int side, float slack) {
    return gap(a, b, axis, side) <= slack && is_outside(a, b, axis, side, slack) && overlaps_on(a, b, 1 - axis, slack);
}

static Box at_end(Box b) {
    b.low[0] += b.move[0];
    b.low[1] += b.move[1];
    return b;
}

/* Lists where the box's corner may go on this axis: where it is, and flush with each face that it is a little past. */
static int find_stops(Box a, int axis, const Box *solids, int count, float stops[MAX_STOPS]) {
    float slack = slack_for(a), shallow = SHALLOW * fminf(a.size[0], a.size[1]) + slack;
    int found = 0;
    stops[found++] = a.low[axis];
    for (const Box *b = solids; b < solids + count; b++)
        for (int side = -1; side <= 1 && found < MAX_STOPS; side += 2)
            if (!is_one_way(*b) && overlaps(a, *b, slack) && -gap(a, *b, axis, side) < shallow)
                stops[found++] = flush(a, *b, axis, side);
    return found;
}

/* The nearest free place within a shallow shift. With none, the box stays, and what it is in does not block it. */
static Box push_out(Box a, const Box *solids, int count) {
    float slack = slack_for(a), least = INFINITY, xs[MAX_STOPS], ys[MAX_STOPS];
    int x_count = find_stops(a, 0, solids, count, xs), y_count = find_stops(a, 1, solids, count, ys);
    Box nearest = a, place = a;
    for (int index = 0; index < x_count * y_count; index++) {
        place.low[0] = xs[index / y_count];
        place.low[1] = ys[index % y_count];
        float shift = hypotf(place.low[0] - a.low[0], place.low[1] - a.low[1]);
        bool is_free = true;
        for (const Box *b = solids; b < solids + count; b++) is_free &= is_one_way(*b) || !overlaps(place, *b, slack);
        if (is_free && shift < least) {
            nearest = place;
            least = shift;
        }
    }
    return nearest;
}

/* Moves the solids on x and then on y. The floor that ends highest carries the box, and any may push or stop it. */
static void ride(Box *a, const Box *solids, int count) {
    float slack = slack_for(*a), goal[2] = {a->low[0], a->low[1]}, least_drop = INFINITY;
    for (const Box *b = solids; b < solids + count; b++) {
        if (b->move[1] * DOWN < least_drop && touches(*a, *b, 1, -DOWN, slack)) {
            goal[0] = a->low[0] + b->move[0];
            goal[1] = flush(*a, at_end(*b), 1, -DOWN);
            least_drop = b->move[1] * DOWN;
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        float low = -INFINITY, high = INFINITY; /* The room that the solids leave for the box's corner. */
        for (const Box *b = solids; b < solids + count; b++) {
            if (!overlaps_on(*a, axis == 0 ? *b : at_end(*b), 1 - axis, slack)) continue;
            if (is_outside(*a, *b, axis, 1, slack)) low = fmaxf(low, flush(*a, at_end(*b), axis, 1));
            else if (is_outside(*a, *b, axis, -1, slack)) high = fminf(high, flush(*a, at_end(*b), axis, -1));
        }
        /* In a crush the box stops at the solid in its way, and the pusher overlaps it and no longer blocks it. */
        a->low[axis] = low <= high ? fminf(fmaxf(goal[axis], low), high) : fminf(fmaxf(a->low[axis], high), low);
    }
}

/* How the move hits `b`, if it does. */
static Hit sweep(Box a, const float rest[2], Box b, float slack) {
    Hit miss = {.turn = INFINITY};
    float enter[2] = {-INFINITY, -INFINITY}, firm[2] = {-INFINITY, -INFINITY}, leave = INFINITY;
    for (int axis = 0; axis < 2; axis++) {
        int side = rest[axis] > 0 ? -1 : 1;
        float speed = fabsf(rest[axis]);
        if (speed > 0) { /* When the box gets deeper than the slack, then than twice that, and when it comes out. */
            enter[axis] = (gap(a, b, axis, side) + slack) / speed;
            firm[axis] = (gap(a, b, axis, side) + 2 * slack) / speed;
            leave = fminf(leave, (-gap(a, b, axis, -side) - slack) / speed);
        } else if (!overlaps_on(a, b, axis, slack)) {
            return miss;
        }
    }
    int axis = enter[0] > enter[1] ? 0 : 1, side = rest[axis] > 0 ? -1 : 1;
    float speed = fabsf(rest[axis]), distance = fmaxf(gap(a, b, axis, side), 0);
    if (distance >= speed || enter[axis] >= leave || !is_outside(a, b, axis, side, slack)) return miss;
    /* A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first. */
    Hit hit = {fmaxf(enter[axis], firm[1 - axis]), distance / speed, axis, flush(a, b, axis, side)};
    return hit;
}

/* Sweeps the box by (dx, dy) among the solids where they end, and slides it along what it hits. */
static void slide(Box *a, float dx, float dy, const Box *solids, int count) {
    float slack = slack_for(*a), rest[2] = {dx, dy};
    for (int pass = 0; pass < 2; pass++) { /* Each hit blocks one axis. */
        Hit first = {.turn = INFINITY};
        for (const Box *b = solids; b < solids + count; b++) {
            Hit hit = sweep(*a, rest, at_end(*b), slack);
            if (hit.turn < first.turn) first = hit;
        }
        if (first.turn == INFINITY) break;
        a->low[first.axis] = first.stop;
        rest[first.axis] = 0;
        a->low[1 - first.axis] += rest[1 - first.axis] * first.time;
        rest[1 - first.axis] *= 1 - first.time;
    }
    a->low[0] += rest[0];
    a->low[1] += rest[1];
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
    ride(a, solids, count);
    slide(a, dx, dy, solids, count);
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
