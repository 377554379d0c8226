package org.playchart.editor.links;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartLink;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TakenOverEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.PathFollower;
import org.playchart.editor.references.TextSite;
import org.playchart.editor.references.Usages;
import org.playchart.play.Script;
import org.playchart.project.Layout;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** Replaces a link by a copy of its chart's states. Every run stays as it was, or it refuses. */
public final class LinkInlining {
    private final EditorState editor;
    private final State host;
    private final Chart linked;
    private final NameResolver then;
    private final InlinedNames names;
    private final InlinedStates states;

    private LinkInlining(EditorState editor, State host, Chart linked) {
        this.editor = editor;
        this.host = host;
        this.linked = linked;
        then = new NameResolver(editor.project());
        names = new InlinedNames(editor, host, linked, then);
        states = new InlinedStates(editor.outline(), host.id(), linked, names);
    }

    /** The linked chart is removed if nothing else uses it. */
    public static EditorState of(EditorState editor, String state) {
        LinkEdits.firstError(editor.project()).ifPresent(error -> {
            throw new EditRefusal("Fix the errors under Problems first");
        });
        // The copy generates its own events and arrows for the stage. The variables keep their ids, for saves.
        Chart linked = LinkEdits.linked(editor, state).orElseThrow();
        Chart drawn = linked.withEvents(Generated.declaredEvents(linked))
                .withRoot(StateEdits.mapped(
                        linked.root(), each -> each.withTransitions(Generated.drawnTransitions(each))));
        return new LinkInlining(editor.with(editor.project().withChart(drawn)), editor.state(state), drawn).run();
    }

    private EditorState run() {
        holder(editor.project()).ifPresent(this::requireKeysStayInside);
        // The states keep their order in the compiled charts, so the old and the new can be matched before any text
        // changes.
        NameResolver now = new NameResolver(restructured(editor.project(), linked));
        int offset = then.compiled(editor.chart())
                .stateWithId(host.id())
                .orElseThrow()
                .index();
        PathFollower outside =
                new PathFollower(then, now, (state, compiled) -> Optional.of(compiled.stateAt(state.index())));
        PathFollower inside =
                new PathFollower(then, now, (state, compiled) -> Optional.of(compiled.stateAt(state.index() + offset)));
        Project outer = Usages.rewritten(editor.project(), (reference, site) -> respelled(reference, site, outside));
        ChartLink link = new ChartOutline(outer.chartWithId(editor.chart().id()).orElseThrow())
                .state(host.id())
                .link()
                .orElseThrow();
        Chart home = now.project().chartWithId(editor.chart().id()).orElseThrow();
        Project inner = Usages.rewritten(
                editor.project(),
                (reference, site) -> isCopied(site) && reference.owner().isEmpty()
                        ? then.state(reference, site)
                                .flatMap(state -> inside.state(reference, state, home))
                                .or(() -> names.inside(reference, site, link)
                                        .map(text -> new Usages.Replacement(reference.span(), text)))
                        : Optional.empty());
        EditorState copied =
                editor.with(restructured(outer, inner.chartWithId(linked.id()).orElseThrow()));
        EditorState staged = holder(inner)
                .map(kind -> LinkedScenes.inlined(copied, kind, states::id, event -> eventId(copied, event)))
                .orElse(copied);
        EditorState inlined = withoutUnusedChart(states.laidOut(
                staged, linked, AutoLayout.completed(linked, editor.project().layout(linked))));
        LinkEdits.firstError(inlined.project()).ifPresent(error -> {
            throw new EditRefusal(
                    linked.name() + " cannot be drawn here. It would give this error: " + error.described());
        });
        return LinkEdits.keepingSaves(editor, inlined);
    }

    /** Whether it is one of the chart's own texts or scenes, and not a name in a link to it. */
    private boolean isCopied(TextSite site) {
        return site.chart().equals(linked.id())
                && (site.kind().isEmpty() ? !site.state().isEmpty() : isHolder(site.kind()));
    }

    private Optional<Usages.Replacement> respelled(NameReference reference, TextSite site, PathFollower paths) {
        if (!site.kind().isEmpty() && isHolder(reference.owner())) {
            throw new EditRefusal(site.place().description() + " speaks to " + reference.owner()
                    + ", which would no longer hold these states. Change that text first");
        }
        Optional<Usages.Replacement> followed = paths.respelled(reference, site);
        Optional<ChartUse> use = then.use(reference, site);
        if (use.isEmpty()) {
            return followed.or(
                    () -> names.outside(reference, site).map(text -> new Usages.Replacement(reference.span(), text)));
        }
        boolean inlined = use.flatMap(ChartUse::host)
                .filter(state -> editor.isRoot(state.place().chart())
                        && state.definition().id().equals(host.id()))
                .isPresent();
        String name = inlined ? names.variable(reference.name()) : reference.name();
        return followed.map(path -> new Usages.Replacement(
                path.span(),
                path.text().substring(0, path.text().length() - reference.name().length()) + name));
    }

    /** A linked chart's keys hold only while it runs, and a chart's own at all times. */
    private void requireKeysStayInside(ActorKind holder) {
        CompiledChart compiled = then.compiled(editor.chart());
        CompiledState state = compiled.stateWithId(host.id()).orElseThrow();
        for (Event own : linked.events()) {
            CompiledEvent event = compiled.event(host.link().orElseThrow().outerName(own.name()));
            List<String> known = StageEdits.runner(editor)
                    .map(kind -> kind.keys().get(event.id()))
                    .orElse(List.of());
            for (String key : Lists.without(holder.keys().getOrDefault(own.id(), List.of()), known::contains)) {
                if (event.transitions().stream().anyMatch(transition -> !state.contains(transition.source()))) {
                    throw new EditRefusal("The key " + key + " would then send " + event.name() + " outside "
                            + host.name() + " too. Give this event a name of its own first, in the inspector");
                }
            }
        }
    }

    private Project restructured(Project project, Chart copy) {
        Project declared = project;
        for (String name : LinkEdits.renamable(linked)) {
            declared = TakenOverEdits.declare(
                    declared, editor.chart().id(), host.link().orElseThrow().outerName(name));
        }
        ChartOutline outline =
                new ChartOutline(declared.chartWithId(editor.chart().id()).orElseThrow());
        return declared.withChart(outline.changed(host.id(), state -> states.merged(state, copy, project)));
    }

    private String eventId(EditorState copied, String id) {
        return linked.events().stream()
                .filter(event -> event.id().equals(id))
                .flatMap(event -> copied.chart().events().stream()
                        .filter(own ->
                                own.name().equals(host.link().orElseThrow().outerName(event.name()))))
                .map(Event::id)
                .findFirst()
                .orElse(id);
    }

    private Optional<ActorKind> holder(Project project) {
        return project.stage().flatMap(stage -> stage.holderOf(linked.id()));
    }

    private boolean isHolder(String kind) {
        return holder(editor.project())
                .filter(holder -> holder.name().equals(kind))
                .isPresent();
    }

    private EditorState withoutUnusedChart(EditorState inlined) {
        Project project = inlined.project();
        List<ActorKind> runners =
                project.stage().map(stage -> stage.running(linked.id())).orElse(List.of());
        boolean used = project.mainChart().id().equals(linked.id())
                || !Usages.ofChart(project, linked).isEmpty()
                || project.tests().stream()
                        .anyMatch(test -> Script.projectFor(String.join("\n", test.script()), project)
                                .mainChart()
                                .id()
                                .equals(linked.id()))
                || runners.size() > 1
                || runners.stream()
                        .anyMatch(kind -> !Usages.where(
                                        project,
                                        (reference, site) -> !site.kind().isEmpty()
                                                && reference.name().equals(kind.name())
                                                && reference.role() == NameReference.NameRole.KIND)
                                .isEmpty());
        return used
                ? inlined
                : StageEdits.changeStage(
                        inlined.with(project.withLayout(linked, Layout.EMPTY)
                                .withCharts(Lists.without(
                                        project.charts(), chart -> chart.id().equals(linked.id())))),
                        stage -> stage.withKinds(Lists.without(stage.kinds(), runners::contains)));
    }
}
