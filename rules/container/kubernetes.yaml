rules:
  - id: container.kubernetes.unknown-kind
    match:
      - 'no matches for kind \\?"\w+\\?" in (version|group)|the server doesn''t have a resource type "'
    title:
      en: The cluster does not know this kind of resource
      zh-Hans: 集群不认识这种资源
    causes:
      - text:
          en: The manifest's `apiVersion` was removed from this Kubernetes version, or is too new for it.
          zh-Hans: 清单里的 `apiVersion` 在当前 Kubernetes 版本中已被移除，或者还不支持。
        fix:
          en: Compare it with `kubectl api-resources`, and use a chart or manifest made for your version.
          zh-Hans: 对照 `kubectl api-resources` 的输出，换用适合当前版本的 chart 或清单。
      - text:
          en: It is a custom resource, and its CRD is not installed yet.
          zh-Hans: 这是自定义资源，对应的 CRD 还没有安装。
        fix:
          en: Install the CRDs or their operator first, then apply again.
          zh-Hans: 先安装 CRD 或对应的 operator，再重新部署。
        unless: {seen: ['in version .?"(extensions|apps|batch|policy|autoscaling|networking\.k8s\.io)/']}
    labels: [container]
    examples:
      match:
        - 'error: unable to recognize "ingress.yaml": no matches for kind "Ingress" in version "extensions/v1beta1"'
      no_match:
        - 'kind: Ingress'
      source: 'report: https://github.com/hasura/hasura-k8s-stack/issues/10'

  - id: container.kubernetes.forbidden
    match:
      - 'is forbidden: User \\*"[^"]+" cannot \w+ '
    explains: [network.http.forbidden]
    title:
      en: Kubernetes denied this account an action
      zh-Hans: Kubernetes 账号没有执行该操作的权限
    causes:
      - text:
          en: Its RBAC role lacks that verb or resource, often because the image is newer than the manifests.
          zh-Hans: RBAC 角色里缺少该操作或资源，常见于镜像比部署清单新。
        fix:
          en: Apply the manifests of the same release, or add that one permission to the role.
          zh-Hans: 使用同一版本的部署清单，或者给角色补上这一项权限。
      - text:
          en: The role is bound to another service account or namespace than the pod's.
          zh-Hans: 角色绑定的 ServiceAccount 或命名空间与 Pod 实际使用的不一致。
        fix:
          en: Compare the binding with the account in the message.
          zh-Hans: 对照报错里的账号检查 RoleBinding。
    labels: [container]
    examples:
      match:
        - 'Failed to list *v1.ConfigMap: configmaps is forbidden: User "system:serviceaccount:capi-system:default" cannot list resource "configmaps" in API group "" at the cluster scope'
      no_match:
        - 'serviceaccount/default created'
      source: 'report: https://github.com/kubernetes-sigs/cluster-api/issues/1600'

  - id: container.kubernetes.unbound-volume
    match:
      - 'pod has unbound (?:immediate )?PersistentVolumeClaims'
    role: warning
    confidence: medium
    title:
      en: The pod waits for a volume that nothing provides
      zh-Hans: Pod 在等待一个没人提供的存储卷
    causes:
      - text:
          en: The cluster has no default StorageClass, or its provisioner is not running.
          zh-Hans: 集群没有默认的 StorageClass，或者它的 provisioner 没有运行。
        fix:
          en: Check `kubectl get storageclass` and `kubectl describe pvc`, then name a class that exists in the chart's values.
          zh-Hans: 查看 `kubectl get storageclass` 和 `kubectl describe pvc`，在 chart 的 values 里指定一个存在的 StorageClass。
    labels: [container]
    examples:
      match:
        - |
          The install fails:
          Warning  FailedScheduling  4m36s  default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
      no_match:
        - The pod has two PersistentVolumeClaims.
      source: 'report: https://github.com/apache/apisix-helm-chart/issues/346'

  - id: container.helm.pending
    match:
      - 'another operation \(install/upgrade/rollback\) is in progress'
    title:
      en: The Helm release is stuck in a pending state
      zh-Hans: Helm release 卡在 pending 状态
    causes:
      - text:
          en: An earlier install or upgrade was interrupted, and Helm still records it as running.
          zh-Hans: 之前的安装或升级被中断，Helm 仍记录它在进行中。
        fix:
          en: If none is running, find the last good revision with `helm history` and `helm rollback` to it; uninstall a first install that never finished.
          zh-Hans: 确认没有正在进行的操作后，用 `helm history` 找到上一个正常版本并 `helm rollback`；首次安装未完成的则先卸载。
    labels: [container]
    examples:
      match:
        - 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
      no_match:
        - 'The upgrade is in progress'
      source: 'report: https://github.com/jupyterhub/zero-to-jupyterhub-k8s/issues/2690'

  - id: container.helm.ownership
    match:
      - 'exists and cannot be imported into the current release'
    title:
      en: A resource in the chart does not belong to this Helm release
      zh-Hans: chart 里的某个资源不属于这个 Helm release
    causes:
      - text:
          en: Another release, or the same chart in another namespace, already owns it.
          zh-Hans: 它已属于另一个 release，或另一个命名空间里的同一个 chart。
        fix:
          en: Upgrade the release that the message gives as the current value, or rename or turn off the resource in this one.
          zh-Hans: 改为升级报错里 current value 所指的 release，或在本 release 里改名、关闭该资源。
        when: {seen: ['meta\.helm\.sh/release-name(space)?\W+ must equal']}
      - text:
          en: It was created outside Helm, as by `kubectl apply`.
          zh-Hans: 它是在 Helm 之外创建的，例如通过 `kubectl apply`。
        fix:
          en: Adopt it with `--take-ownership` (Helm 3.17 or later), or give it the label and annotations in the message.
          zh-Hans: 用 `--take-ownership`（Helm 3.17 及以上）接管，或给它加上报错里列出的标签和注解。
        unless: {seen: ['meta\.helm\.sh/release-name(space)?\W+ must equal']}
    labels: [container]
    examples:
      match:
        - 'Error: INSTALLATION FAILED: Unable to continue with install: Service "mailu-front-ext" in namespace "mailu" exists and cannot be imported into the current release: invalid ownership metadata'
      no_match:
        - 'The module exists and cannot be imported'
      source: 'report: https://github.com/Mailu/helm-charts/issues/397'

  - id: container.kubernetes.immutable-selector
    match:
      - 'is invalid: spec\.selector: Invalid value: .*field is immutable'
    title:
      en: The upgrade changes a workload's selector
      zh-Hans: 这次升级改动了工作负载的 selector
    causes:
      - text:
          en: The new chart or manifest has other selector labels, and Kubernetes cannot change them in place.
          zh-Hans: 新的 chart 或清单改了 selector 标签，而 Kubernetes 不允许原地修改。
        fix:
          en: Delete that Deployment or DaemonSet, which stops its pods, and upgrade again.
          zh-Hans: 删除该 Deployment 或 DaemonSet（其 Pod 会停止），再重新升级。
    labels: [container]
    examples:
      match:
        - 'The Deployment "gatekeeper-controller-manager" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"control-plane":"controller-manager", "gatekeeper.sh/system":"yes"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable'
      no_match:
        - 'This field is immutable'
      source: 'report: https://github.com/open-policy-agent/gatekeeper/issues/466'
