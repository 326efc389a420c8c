/* The mover for slopes and balls, in doubles. A shape is convex points and a radius, and its first point is its anchor.
 *
 *   Shape player = circle(8, 0, 6), solids[2] = {polygon((Vector[]){{0, 64}, {32, 48}, {32, 64}}, 3, 0), box(0, 32, 48, 4)};
 *   solids[1].one_way = (Vector){0, -1};
 *   Contact contacts[2];
 *   int found = move(&player, dx, dy, solids, 2, contacts), on_ground = 0;
 *   for (int index = 0; index < found; index++) on_ground |= is_ground(contacts[index].normal);
 *
 * Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
 * The shape that moves keeps a skin around it, so make it about 1% smaller than a gap that it must fit.
 * A capsule is a polygon of two points with a radius. At the end of this file, log_frame writes a frame for `sweeplab check`.
 */
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { DOWN = 1 }; /* 1 if y grows downward, -1 if it grows upward, and 0 for a game seen from above. */
static const double GROUND = 0.69; /* The cosine of the steepest slope that can be stood on: about 46 degrees. */
static const double SKIN = 0.002; /* The gap that is kept, as a share of the shape's smaller side. */
static const double SHALLOW = 0.05; /* The deepest overlap that is pushed out, as such a share. */
static const double TINY = 1e-7; /* A length that counts as none, as such a share. */
enum { MAX_POINTS = 8 };

typedef struct { double x, y; } Vector;
typedef struct { double left, top, right, bottom; } Bounds;

typedef struct {
    Vector points[MAX_POINTS]; /* In either winding. */
    int count;
    double r;
    Vector one_way; /* For a solid, the direction that its only solid side faces, or zeros. */
    Vector move;    /* For a solid, its own move in this frame. */
} Shape;

typedef struct {
    int solid;     /* An index into the solids. */
    Vector normal; /* It points out of the solid. */
    double distance;
} Contact;

typedef struct {
    double time, stop; /* The time is infinity for a miss. */
    Vector normal;
} Hit;

Shape polygon(const Vector *points, int count, double r) {
    assert(count >= 1 && count <= MAX_POINTS);
    Shape a = {.count = count, .r = r};
    for (int index = 0; index < count; index++) a.points[index] = points[index];
    return a;
}

Shape circle(double x, double y, double r) {
    return polygon(&(Vector){x, y}, 1, r);
}

Shape box(double x, double y, double w, double h) {
    return polygon((Vector[]){{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}, 4, 0);
}

static Vector add(Vector p, Vector q, double scale) { return (Vector){p.x + q.x * scale, p.y + q.y * scale}; }
static double dot(Vector p, Vector q) { return p.x * q.x + p.y * q.y; }
static double length(Vector p) { return sqrt(dot(p, p)); }

static Shape shifted(Shape a, Vector by, double scale) {
    for (int index = 0; index < a.count; index++) a.points[index] = add(a.points[index], by, scale);
    return a;
}

static Bounds bounds(Shape a) {
    Bounds all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (const Vector *p = a.points; p < a.points + a.count; p++)
        all = (Bounds){fmin(all.left, p->x), fmin(all.top, p->y), fmax(all.right, p->x), fmax(all.bottom, p->y)};
    return (Bounds){all.left - a.r, all.top - a.r, all.right + a.r, all.bottom + a.r};
}

static bool is_near(Shape a, Shape b, double reach) {
    Bounds p = bounds(a), q = bounds(b);
    return fmax(fmax(q.left - p.right, p.left - q.right), fmax(q.top - p.bottom, p.top - q.bottom)) < reach;
}

bool is_ground(Vector normal) {
    return -normal.y * DOWN >= GROUND;
}

/* A solid does not block what is deep in it. A one-way solid blocks only what is outside its solid side. */
static bool blocks(Shape b, Contact c, double size) {
    if (length(b.one_way) > 0) return c.distance > -SKIN * size && dot(c.normal, b.one_way) > 0.001;
    return c.distance > -SHALLOW * size;
}

/* The distance from `b` to `a`, which is negative in an overlap, and its direction: the widest gap of shadows. */
static Contact gap(Shape a, Shape b) {
    Vector offsets[MAX_POINTS * MAX_POINTS];
    Vector axes[2 + 2 * MAX_POINTS] = {{INFINITY, 0}, {0, 1}}; /* The second is for two circles with one centre. */
    int offset_count = a.count * b.count, axis_count = 2;
    for (int index = 0; index < offset_count; index++) {
        offsets[index] = add(a.points[index / b.count], b.points[index % b.count], -1);
        if (length(offsets[index]) < length(axes[0])) axes[0] = offsets[index];
    }
    for (int which = 0; which < 2; which++) {
        const Shape *shape = which ? &b : &a;
        for (int index = 0; index < shape->count; index++) {
            Vector p = shape->points[index], q = shape->points[(index + 1) % shape->count];
            axes[axis_count++] = (Vector){p.y - q.y, q.x - p.x};
        }
    }
    Contact widest = {.distance = -INFINITY};
    for (const Vector *axis = axes; axis < axes + axis_count; axis++) {
        double norm = length(*axis), low = INFINITY, high = -INFINITY;
        if (norm == 0) continue;
        for (int index = 0; index < offset_count; index++) {
            low = fmin(low, dot(offsets[index], *axis));
            high = fmax(high, dot(offsets[index], *axis));
        }
        if (low / norm > widest.distance) widest = (Contact){0, {axis->x / norm, axis->y / norm}, low / norm};
        if (-high / norm > widest.distance) widest = (Contact){0, {-axis->x / norm, -axis->y / norm}, -high / norm};
    }
    widest.distance = widest.distance - a.r - b.r;
    return widest;
}

/* What is within two skins of the shape, except a corner at a seam, which lies in the face of a nearer solid.
 * `time` is 0 for the solids as the frame begins, and 1 as it ends. */
static int find_contacts(Shape a, const Shape *solids, int count, double time, double size, Contact *contacts) {
    int found = 0, kept = 0;
    for (int index = 0; index < count; index++) {
        Shape b = shifted(solids[index], solids[index].move, time);
        if (!is_near(a, b, size)) continue;
        Contact c = gap(a, b);
        c.solid = index;
        if (c.distance < 2 * SKIN * size && blocks(b, c, size)) contacts[found++] = c;
    }
    for (Contact *c = contacts; c < contacts + found; c++)
        for (const Contact *face = contacts; face < contacts + found; face++)
            if (face->distance < c->distance - TINY * size &&
                fabs((c->distance + a.r) * dot(c->normal, face->normal) - (face->distance + a.r)) < TINY * size)
                c->solid = -1;
    for (int index = 0; index < found; index++)
        if (contacts[index].solid >= 0) contacts[kept++] = contacts[index];
    return kept;
}

/* If the move comes within half a skin of `b`: when, the earlier time to stop a whole skin off, and the normal. */
static Hit sweep(Shape a, Vector rest, Shape b, double size) {
    Hit miss = {.time = INFINITY};
    double skin = SKIN * size, time = 0;
    if (!is_near(a, b, size + length(rest))) return miss;
    for (int step = 1;; step++) { /* No step goes too far, because the shapes are convex. */
        Contact c = gap(shifted(a, rest, time), b);
        double closing = -dot(rest, c.normal);
        if (closing <= TINY * size || c.distance - closing * (1 - time) >= skin / 2) return miss;
        if (c.distance <= skin / 2 + TINY * size || step == 32)
            return blocks(b, c, size) ? (Hit){time, fmax(time - (skin - c.distance) / closing, 0), c.normal} : miss;
        time += (c.distance - skin / 2) / closing;
    }
}

/* On ground a move keeps its speed on x. On anything else it slides, but only a jump slides upward. */
static Vector turn(Vector motion, Vector normal) {
    if (is_ground(normal)) return (Vector){motion.x, -motion.x * normal.x / normal.y};
    Vector along = add(motion, normal, -dot(motion, normal));
    return along.y * DOWN < 0 && motion.y * DOWN >= 0 ? (Vector){0, 0} : along;
}

/* Sweeps the shape by `motion` among the solids where they end, and turns it along what it hits.
 * In a wedge, the turns run out and it stays. */
static Shape slide(Shape a, Vector motion, const Shape *solids, int count, bool only_still, double size) {
    Vector rest = motion;
    for (int pass = 0; pass < 8; pass++) {
        Hit first = {.time = INFINITY};
        for (const Shape *b = solids; b < solids + count; b++) {
            if (only_still && length(b->move) > 0) continue;
            Hit hit = sweep(a, rest, shifted(*b, b->move, 1), size);
            if (hit.time < first.time) first = hit;
        }
        if (first.time == INFINITY) return shifted(a, rest, 1);
        a = shifted(a, rest, first.stop);
        motion = add(motion, motion, -first.stop);
        rest = turn(motion, first.normal);
    }
    return a;
}

/* The ground that ends highest carries the shape, and any solid that moves may push it. */
static Shape ride(Shape a, const Shape *solids, int count, double size, Contact *contacts) {
    Vector shift = {0, 0};
    double least_drop = INFINITY;
    int found = find_contacts(a, solids, count, 0, size, contacts);
    for (const Contact *c = contacts; c < contacts + found; c++) {
        if (is_ground(c->normal) && solids[c->solid].move.y * DOWN < least_drop) {
            shift = solids[c->solid].move;
            least_drop = shift.y * DOWN;
        }
    }
    for (const Shape *b = solids; b < solids + count; b++) {
        if (length(b->move) == 0) continue;
        Vector relative = add(shift, b->move, -1);
        Hit hit = sweep(a, relative, *b, size);
        if (hit.time < INFINITY) shift = add(shift, hit.normal, -dot(relative, hit.normal) * (1 - hit.stop));
    }
    return slide(a, shift, solids, count, true, size);
}

/* Frees the shape from shallow overlaps, the deepest first. If there is no room, it stays. */
static Shape push_out(Shape a, const Shape *solids, int count, double size, Contact *contacts) {
    Shape pushed = a;
    for (int pass = 0; pass < 8; pass++) {
        Contact deepest = {.distance = INFINITY};
        int found = find_contacts(pushed, solids, count, 0, size, contacts);
        for (const Contact *c = contacts; c < contacts + found; c++)
            if (c->distance < deepest.distance) deepest = *c;
        if (deepest.distance >= SKIN * size / 2) return pushed;
        pushed = shifted(pushed, deepest.normal, SKIN * size - deepest.distance);
    }
    return a;
}

/* Moves shape `a` by (dx, dy) for one frame, and returns how many contacts it has. `contacts` needs room for `count`. */
int move(Shape *a, double dx, double dy, const Shape *solids, int count, Contact *contacts) {
    Bounds around = bounds(*a);
    Vector motion = {dx, dy};
    double size = fmin(around.right - around.left, around.bottom - around.top);
    *a = ride(push_out(*a, solids, count, size, contacts), solids, count, size, contacts);
    int steps = (int)fmin(ceil(length(motion) / size), 16); /* A long move goes in steps, or a ramp would fling it. */
    for (int step = 0; step < steps; step++) *a = slide(*a, (Vector){dx / steps, dy / steps}, solids, count, false, size);
    int found = find_contacts(*a, solids, count, 1, size, contacts), kept = 0;
    for (int index = 0; index < found; index++)
        if (dot(motion, contacts[index].normal) <= TINY * size) contacts[kept++] = contacts[index];
    return kept;
}

static void log_vector(FILE *file, const char *before, Vector p) {
    fprintf(file, "%s[%.17g,%.17g]", before, p.x, p.y);
}

static void log_shape(FILE *file, const char *before, Shape b) {
    fprintf(file, "%s{\"points\":[", before);
    for (int index = 0; index < b.count; index++) log_vector(file, index ? "," : "", b.points[index]);
    fprintf(file, "],\"r\":%.17g", b.r);
    if (length(b.one_way) > 0) log_vector(file, ",\"one_way\":", b.one_way);
    if (length(b.move) > 0) log_vector(file, ",\"move\":", b.move);
    fputc('}', file);
}

/* Writes one frame for `sweeplab check`. `a` and the solids are where they were as it began. */
void log_frame(FILE *file, Shape a, double dx, double dy, const Shape *solids, int count, Shape end) {
    fprintf(file, "{\"lab\":\"convex\",\"y_down\":%s,\"response\":\"slide\"", DOWN >= 0 ? "true" : "false");
    log_shape(file, ",\"a\":", a);
    log_vector(file, ",\"move\":", (Vector){dx, dy});
    fputs(",\"obstacles\":[", file);
    for (int index = 0; index < count; index++) log_shape(file, index ? "," : "", solids[index]);
    log_vector(file, "],\"claimed\":{\"end\":", end.points[0]);
    fputs("}}\n", file);
}
